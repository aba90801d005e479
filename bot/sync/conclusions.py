"""Tell what an agency found from the rumour that it quotes."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.sync.model import Kind

MAX_READ_CHARS = 6000
MAX_WIDTH = 440  # a Chinese character counts twice

_NUMBERING = re.compile(r"^(?:[(（]?(?:\d{1,2}|[一二三四五六七八九十])(?:[)）、．]|\.(?!\d))|[•●◆■※*-])\s*")
_CLAIM_LABELS = (
    r"(?:網路|網傳)?(?:謠言|傳言|傳聞|網傳|迷思|流言)(?:內容|訊息|說法|原文)?|原始訊息|報導內容|問題?|q\d?"
    r"|(?:the )?(?:claim|rumou?r|myth|question)s?"
)
_VERDICT_LABELS = r"結論|查證結果|查核結果|(?:the |our )?(?:conclusion|verdict|bottom line)"
_ANSWER_LABELS = (
    r"解答|回答|答案?|回覆|(?:澄清|事實|真相)?說明|澄清|事實|真相|闢謠|正解|正確(?:資訊|觀念|說法)|a\d?"
    r"|(?:the |our )?(?:facts?|answer|truth|reality|finding|response)"
)
_LABEL = re.compile(
    rf"(?:^|(?<=[。！？」.!?\"”]))\s*[【\[]?(?:(?P<claim>{_CLAIM_LABELS})|(?P<verdict>{_VERDICT_LABELS})"
    rf"|{_ANSWER_LABELS})\s*(?:[】\]]\s*[:：]?|[:：]|$)\s*",
    re.I | re.M,
)
_PAPERWORK = re.compile(
    r"(?:發文日期|發文字號|發布日期|發布單位|附件|依據|聯絡人|新聞聯絡人|參考資料)\s*[:：]|https?://\S+$"
)
_QUOTED = re.compile(r"「[^」]*」|『[^』]*』|“[^”]*”|\"[^\"]*\"")
_END = re.compile(r"[。！？]+[)）]?|[!?]+(?![A-Za-z\d])|\.(?=\s+[A-Z\"“]|$)|(?<=\.)[\"”](?=\s+[A-Z])")
_ABBREVIATION = re.compile(r"(?:\b[A-Z]|\b(?:Inc|Co|Corp|Ltd|LLC|Dr|Mr|Mrs|Ms|St|No|oz|lbs?|vs|Bros|Ft|Mt))$")
_HEARSAY = re.compile(
    r"網傳|[謠流瘋盛轉]傳|傳[言聞出]|謠言|聽說|據[說傳]|[宣聲號指誆]稱|有人(?:說|認為)"
    r"|(?:民眾|很多人|許多人)(?:以為|認為|詢問|擔心)"
    r"|(?:媒體|報載|報導|訊息|文章|文中|影片|貼文|網友|內容).{0,4}(?:報導|指出|提到|表示|[說稱指])"
    r"|報載|坊間|(?:有關|關於|針對).{0,20}[「『]"
    r"|\b(?:rumou?r\w*|claim(?:s|ed|ing)?|alleg\w+|myth|circulat\w+|viral|you may have heard"
    r"|some (?:people )?(?:say|believe)"
    r"|(?:posts?|messages?|videos?|emails?)\b.{0,40}\b(?:says?|saying|warns?|warning|suggests?))\b",
    re.I,
)
_VERDICT = re.compile(
    r"不實|不正確|(?:[是為屬][^，。]{0,4}|說法|觀念)錯誤|錯誤的?(?:觀念|說法|[訊資]息|資訊)|誤[傳解導]"
    r"|[並絕]?(?:非|不是)(?:事實|真的)|與事實不符|無稽|假(?:的|訊息|消息)|(?:是|純屬|為|屬)(?:網路)?謠言"
    r"|(?:沒有|[並尚毫]?[無未]有?|缺乏)[^，。]{0,10}(?:根據|依據|證據|證實|實證)"
    r"|(?:勿|不要)再?(?:輕信|相信|轉傳)|不可信|以訛傳訛"
    r"|(?:說法|傳言)(?:是|為)?(?:正確|屬實)"
    r"|\b(?:false|untrue|not true|incorrect|unfounded|baseless|misleading|hoax|is a myth"
    r"|no \w* ?(?:evidence|basis|proof)"
    r"|not supported|is (?:true|correct))\b",
    re.I,
)
_AGENCY = re.compile(
    r"(?:^|(?<=[，,；;]))\s*(?:(?:衛生福利部|衛福部|食品藥物管理署|食藥署|國民健康署|國健署|本[署部])+"
    r"(?:[(（][^)）]*[)）])?[^，。]{0,6}?"
    r"(?:澄清|表示|說明|指出|提醒|呼籲|強調|重申|建議|回應)|經查|對此"
    r"|(?:the )?(?:FDA|CDC|agency|ministry|we) (?:has |have )?(?:found|finds?|advises?|recommends?"
    r"|confirms?|reviewed))",
    re.I,
)
_DENIES = re.compile(
    r"澄清|經查|對此|不會|並[不無未非]|[無毋]須|不[必用]|沒有|[安放]心|\b(?:no|not|safe)\b", re.I
)
_TURN = re.compile(r"事實上|實際上|其實|\b(?:in fact|in reality|actually)\b", re.I)
_SO = re.compile(
    r"因此|所以|綜上|總之|(?:無須|毋須|不必|不用|不需)(?:過度)?(?:擔心|恐慌)|\b(?:therefore|in short)\b", re.I
)
_DENIES_THE_ABOVE = re.compile(
    r"(?:^|[，,])(?:以上|上述|[此這該])[^，。]{0,6}?(?:沒有|[並毫]?無|不實|不正確|錯誤|謠言|假的|並非|不是)"
    r"|^(?:this|that|these)\b.{0,20}\b(?:false|untrue|not true|unfounded|myth|hoax)",
    re.I,
)
_ONLY_ANNOUNCES = re.compile(r"(?:如下|[:：])\W*$")
_ASKS = re.compile(r"[?？][」”\"]?$|[嗎呢]\W*$")


@dataclass(frozen=True, slots=True)
class Reading:
    claims: tuple[str, ...]  # what the notice quotes or asks
    findings: tuple[str, ...]  # the sentences in which the agency speaks
    stated: tuple[str, ...]  # those of them that it labels as its conclusion


def _masked(text: str) -> str:
    return _QUOTED.sub(lambda match: re.sub(r"(?s)(?<=.)(?!\.?.\Z).", "\0", match[0]), text)


def sentences(line: str) -> Iterator[str]:
    """A quotation is never split."""
    start = 0
    for end in _END.finditer(_masked(line)):
        if end[0] != "." or not _ABBREVIATION.search(line[max(start, end.start() - 6) : end.start()]):
            yield line[start : end.end()].strip()
            start = end.end()
    if rest := line[start:].strip():
        yield rest


def _sections(text: str) -> list[tuple[str, str]]:
    """Each part with its label's kind. What comes before the label of an answer is what is answered."""
    lines = (_NUMBERING.sub("", line) for line in text[:MAX_READ_CHARS].splitlines())
    text = "\n".join(filter(str.strip, lines))
    labels = list(_LABEL.finditer(_masked(text)))
    kinds = [label.lastgroup or "answer" for label in labels]
    starts, ends = [0, *(label.end() for label in labels)], [*(label.start() for label in labels), len(text)]
    opening = "claim" if kinds[:1] == ["answer"] else "answer"
    return [(kind, text[a:b]) for kind, a, b in zip([opening, *kinds], starts, ends, strict=True)]


def _own_part(sentence: str, *, in_claim: bool) -> str | None:
    """What of the sentence is the agency's own, if any is. It is cut only where the agency is named."""
    masked = _masked(sentence)
    hearsay = _HEARSAY.search(masked)
    if not (hearsay or in_claim):
        return None if _QUOTED.fullmatch(sentence.rstrip("。.")) else sentence
    if agency := _AGENCY.search(masked):
        rest = sentence[agency.start() :].strip()
        # A rumour may put words in an agency's mouth.
        is_real = not hearsay or masked[: agency.start()].count("\0") or _DENIES.search(rest)
        if _VERDICT.search(_masked(rest)) or (is_real and not _HEARSAY.search(_masked(rest))):
            return rest
    is_turned = _TURN.match(masked) or (
        hearsay and re.search(r"[，,]\s*但?(?:事實上|實際上)|[」”][，,]\s*但?其實", masked)
    )
    return sentence if _VERDICT.search(masked) or is_turned else None


def _voices(section: str, title: str, *, is_claim: bool) -> list[tuple[str, str | None]]:
    """Each sentence, with the part of it in which the agency speaks."""
    voices: list[tuple[str, str | None]] = []
    in_claim = runs_on = False
    denied = 0  # how many of them a denial has been applied to
    for line in section.splitlines():
        in_claim = in_claim and runs_on  # a rumour ends with its paragraph, unless a colon led into it
        for sentence in () if _PAPERWORK.match(line) else sentences(line):
            is_quoted = is_claim and not _AGENCY.search(_masked(sentence))
            own = None if is_quoted else _own_part(sentence, in_claim=in_claim)
            asks = bool(_ASKS.search(sentence)) or sentence.rstrip("。.") == title
            if own and _DENIES_THE_ABOVE.search(own) and _VERDICT.search(own):
                above = voices[denied:]
                voices[denied:] = [
                    (said, part if part and _speaks_up(part) else None) for said, part in above
                ]
                denied = len(voices)
            in_claim = own is None and not asks
            runs_on = in_claim and (runs_on or bool(_ONLY_ANNOUNCES.search(sentence)))
            voices.append((sentence, None if asks else own))
    return voices


def _speaks_up(sentence: str) -> bool:
    return any(sign.search(_masked(sentence)) for sign in (_AGENCY, _VERDICT, _TURN))


@functools.lru_cache(maxsize=128)  # an answer reads a notice for its claims, conclusion and evidence
def read(title: str, text: str) -> Reading:
    claims: list[str] = []
    findings: list[str] = []
    stated: list[str] = []
    for kind, section in _sections(text):
        for sentence, own in _voices(section, title, is_claim=kind == "claim"):
            if own is None or _HEARSAY.search(_masked(sentence)):
                claims.append(sentence.removesuffix(own or "") or sentence)
            if own and not _ONLY_ANNOUNCES.search(own):
                findings.append(own)
                stated += [own] if kind == "verdict" else []
    return Reading(tuple(claims), tuple(findings), tuple(stated))


def _width(text: str) -> int:
    return len(text) + sum(not char.isascii() for char in text)


def _pairs(text: str) -> set[str]:
    return {*re.findall(r"[a-z]{4,}", text.lower()), *re.findall(r"(?=([\u3400-\u9fff]{2}))", text)}


def _ranked(reading: Reading, title: str) -> list[str]:
    subject = _pairs(title)

    def worth(sentence: str) -> float:
        shared = len(subject & _pairs(sentence)) / max(1, len(subject))
        is_first = sentence == reading.findings[0]
        signs = (sentence in reading.stated, _VERDICT.search(sentence), _SO.search(sentence), is_first)
        return 3 * shared + sum(w for w, sign in zip((6, 3, 1.5, 1.5), signs, strict=True) if sign)

    return sorted(reading.findings, key=worth, reverse=True)


def joined(parts: list[str] | tuple[str, ...]) -> str:
    return "".join(p + ("" if p[-1] in "。！？" else " ") for p in parts).strip()


def conclusion(kind: Kind, title: str, text: str) -> str:
    """One or two of the agency's own sentences. Empty for a rebuttal whose text has none."""
    reading = read(title, text)
    ranked = _ranked(reading, title) if kind == "rebuttal" else list(reading.findings)
    # A feed may cut its last sentence in the middle of a word.
    ranked = [s for s in ranked if not (s.isascii() and s[-1].isalnum() and text.endswith(s))] or ranked[:1]
    if not ranked:
        return "" if kind == "rebuttal" or _HEARSAY.search(title) else title
    chosen = list(dict.fromkeys(ranked[:2] if _width("".join(ranked[:2])) <= MAX_WIDTH else ranked[:1]))
    whole = joined(sorted(chosen, key=reading.findings.index))
    if _width(whole) <= 2 * MAX_WIDTH:
        return whole
    if _HEARSAY.search(whole):
        return ""  # cut short, it might keep the rumour and lose the verdict
    return whole[: len(whole) * 2 * MAX_WIDTH // _width(whole)] + "…"
