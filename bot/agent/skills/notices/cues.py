"""Whether a message asks about a rumour or a recall, or passes on someone else's words."""

from bot.retrieval.language.script import fold, rx

_IS_IT_TRUE = (
    r"(?:是|是不是|是否是?)(?:真的|謠言|假的|假訊息)[嗎吗嘛麼?\s]*(?:[?。!]|$)"
    r"|真的嗎|真的假的|真的還是?假的|是真是假|屬實|可信嗎"
    r"|網傳|謠傳|瘋傳|流傳|傳言|謠言|闢謠"
    r"|\bis (?:it|this|that) (?:really |actually )?(?:true|real|legit|a (?:myth|hoax|rumou?r))\b"
    r"|\btrue or false\b"
    r"|\b(?:rumou?rs?|hoax|fact.?check|myth)\b|\bany truth\b|[.,] true\?"
)
_HEARD = (
    r"聽(?:人家?|朋友|別人)?[說講]|據說|有人說|(?:網路|群組|長輩|新聞|line)[上裡]?都?在?[說傳寫]"
    r"|\b(?:heard|(?:i|i've) read|(?:people|they) say|saw (?:online|a (?:post|video)))\b"
    r"|(?:媽媽?|爸爸?|阿[嬤公姨]|婆婆|朋友|同事|鄰居)都?(?:跟我)?說"
    r"|\bmy (?:m[ou]m|mother|dad|father|aunt|uncle|grand\w+|friend|neighbou?r) (?:says|said|told me)\b"
)
# What rumours allege: a harm, a cure, or foods that must not meet.
_ALLEGES = (
    r"致癌|[得抗防]癌|中毒|有毒|毒素|排毒|輻射|早熟|荷爾蒙|相[剋克]|一起[吃喝]|治[療好癒百]|殺死"
    r"|有效(?![期日])|功效"
    r"|\b(?:(?:caus\w+|gives? you|kills?|fights?) cancer|carcinogen\w*|toxi[cn]\w*|poisonous|detox\w*"
    r"|radioactive|radiation|hormones?|cur(?:es?|ing))\b"
)
_FOR_NEWS = (
    r"^\W*(?:請問)?(?:最近|最新|近期|今天|這[週周]|食藥署|衛福部|國健署|食安|食品安全|官方|有沒有|有|什麼"
    r"|哪些|新|的)+"
    r"(?:新聞|公告|消息)[嗎呢\W]*$"
    r"|^\W*(?:(?:are|is|there|any|what's|what|the|show|me|latest|recent|new|food|safety|fda) )+"
    r"(?:news|notices|announcements)(?: today| lately| this week)?\W*$"
)
_WHAT_ABOUT = (
    r"^\W*(?:(?:and )?(?:what|how) about|and) (.{1,40}?)\W*$|^那麼?(.{1,12}?)呢?\W*$|^(.{1,12}?)呢\W*$"
)
_PASS_IT_ON = (
    r"^\W*(?:fwd?|forwarded(?: message)?|轉[傳發貼])\s*[:\]】]"
    r"|(?:請|快|務必|幫忙|記得|一定要|多多|大家)[^,。!?\n]{0,4}(?:轉[發傳告]|傳出去|分享出去)"
    r"|功德無量|救人一命|(?:轉[發傳]|分享|傳)給?\s*[\d十]+\s*[個位](?:人|朋友|好友|群)"
    r"|(?:轉[發傳]|分享|傳|告訴)給?(?:你|您|身邊|所有|更多|關心|愛|的){0,5}"
    r"(?:親友|親朋好友|家人朋友|家人和朋友|群組|(?<=[多的])(?:人|朋友|家人))"
    r"|[快請](?:告訴|通知|提醒)(?:家人|親友|大家)"
    r"|\b(?:forward|share|send|pass) (?:this |it )?(?:message |warning )?(?:on )?(?:to|with) "
    r"(?:every(?:one|body)|all (?:of )?your|your (?:family|friends|loved|contacts)|\d+ (?:people|friends))"
    r"|\b(?:please|pls) (?:forward|repost|share(?: this| widely)?\W*$)|\bpass (?:this|it) on\b"
    r"|\bspread the word\b"
)
_QUOTATION = r"[「“\"][^」”\"]{24,}[」”\"]"
_ALARM = r"千萬|緊急通知|警告|注意!|!!|驚人|證實|\b(?:warning|urgent|attention|breaking)\b"
_RECALL = (
    r"(?<!\bi )(?<!\byou )(?<!n't )(?<!\bnot )(?<!hour )"
    r"(?<!dietary )(?<!memory )(?<!\bto )\brecall(?:s|ed)?\b"
    r"(?! (?:that|what|how|when|my|reading|hearing)\b)"
    r"|\bpulled (?:from|off) (?:the )?shelves|\boutbreaks?\b|\bsafe (?:to eat )?(?:right now|at the moment)"
    r"|食安(?:問題|事件)|出包"
    r"|(?<!資源)(?<!垃圾)(?<!廚餘)(?<!怎麼)(?<!如何)(?<!可以)回收(?![油再處桶站場])|下架|召回"
)
_RECALL_TALK = (
    rf"{_RECALL}|\b(?:recent(?:ly)?|lately|news|foods?|products?|items?|notices?|alerts?|us|usa|fda"
    rf"|taiwan|week|month"
    r"|check|list|show|bought|yesterday|affected|involving|active|ongoing|aware|worr\w+|issued|brands?"
    r"|allerg\w+|know)\b"
    r"|最近|近期|食品|食物|產品|商品|東西|公告|新聞|名單|清單|哪些|台灣|美國|昨天|今天"
    r"|[這本上]個?[週周月]|問題|事件|過敏|[買查]"
)
_YES_OR_NO = (
    r"嗎|是否|[能可]否|是不是|會不會|能不能|可不可以|要不要|需不需要|合不合|[會能][^,。]{1,12}\?"
    r"|(?:^|[.,] )(?:is|are|can|does|do|will|should|must)\b(?! (?:you|u)\b)"
)
_SHORTEST_CHAIN = 24  # characters


def _has(pattern: str, text: str) -> bool:
    return bool(rx(pattern).search(text))


class Cues:
    def __init__(self, text: str) -> None:
        self._text = fold(text).lower()

    @property
    def is_forwarded(self) -> bool:
        """It asks to be passed on, or is little but a quotation that the member doubts."""
        if len(self._text) < _SHORTEST_CHAIN:
            return False
        quoted = rx(_QUOTATION).search(self._text)
        is_quoted = quoted is not None and len(quoted[0]) > 0.7 * len(self._text) and self.doubts
        return is_quoted or _has(_PASS_IT_ON, self._text)

    @property
    def is_alarming(self) -> bool:
        """It reads like a chain message, and does not ask to be passed on."""
        return len(self._text) >= _SHORTEST_CHAIN and _has(_ALARM, self._text)

    @property
    def doubts(self) -> bool:
        return _has(_IS_IT_TRUE, self._text)

    @property
    def has_heard(self) -> bool:
        return _has(_HEARD, self._text)

    @property
    def alleges(self) -> bool:
        return _has(_ALLEGES, self._text)

    @property
    def wants_news(self) -> bool:
        return _has(_FOR_NEWS, self._text)

    @property
    def other_subject(self) -> str | None:
        """The X of "what about X?"."""
        match = rx(_WHAT_ABOUT).search(self._text)
        return match and next(filter(None, match.groups()))

    @property
    def is_of_recalls(self) -> bool:
        return _has(_RECALL, self._text)

    @property
    def is_yes_or_no(self) -> bool:
        return _has(_YES_OR_NO, self._text)

    @property
    def product(self) -> str:
        """What a question about recalls says besides that."""
        return rx(_RECALL_TALK).sub(",", self._text)

    @property
    def is_about_me(self) -> bool:
        return _has(r"\b(?:i|me|my)\b|我|過敏", self._text)

    @property
    def lists_products(self) -> bool:
        return _has(r"\b(?:or|and)\b|[或和跟、]", self._text)
