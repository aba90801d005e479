"""The ways in which people speak of editions, matched against folded, lower-case text without apostrophes.

Words of time and change count only when they are said of advice. Said of the asker's own life
("I need to change my diet", "之前都亂吃"), they leave the question an ordinary one.
"""

import re


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


def _within(words: int) -> str:
    return rf"(?: [\w%.-]+){{0,{words}}}? "


_ADVICE = (
    r"(?:advice|guid\w+|recommendations?|rules?|limits?|targets?|numbers?|figures?|cut-?offs?|thresholds?"
    r"|standards?|editions?|versions?|reports?|stance|positions?|goals?|ranges?|definitions?|caps?|criteria"
    r"|values?|table|leaflets?|pamphlets?|handouts?|booklets?|books?|charts?|posters?|notes|wording|model"
    r"|doses?|consultation|principles|documents?|publication|requirements?|polic(?:y|ies))"
)
_AUTHOR = rf"(?:they|who|experts?|{_ADVICE})"
_SAY = (
    r"(?:say|said|says|recommend\w*|advis\w+|tell|told|suggest\w*|list\w*|set|allow\w*|count\w*|consider\w*"
    r"|stated?|specif\w+)"
)
_ALTERED = (
    r"(?:changed|revised|updated|lowered|raised|tightened|loosened|relaxed|reversed|evolved|stricter|looser"
    r"|tougher|superseded|replaced|withdrawn|softened)"
)
_ALTER = (
    rf"(?:{_ALTERED}|chang\w+|moved?|shift\w*|revis\w+|updat\w+|raise|lower|remove|tighten|loosen|relax"
    r"|drop(?:ped)?|budged?|overturn\w*|scrap(?:ped)?|evolve|reverse|gone (?:up|down))"
)
_THEN = r"(?:back then|previously|originally|formerly|in the past|at the time|back in the day)"
_OLD = r"(?:earlier|former|previous|prior|superseded|original|historical)"
_NEW = r"(?:operative|current|present|later|latest|newer|revised|updated)"
_SAME_SENTENCE = r"[^.?!]{0,50}"
_ADVICE_ZH = "(?:建议|标准|指引|指南|上限|说法|讲法|规定|定义|切点|立场|态度)"
_THEN_ZH = "(?:以前|之前|从前|过去|早期|当年|当时|那时候?|早年|原本|小时候)"

COMPARES = any_of(
    # Does it still hold?
    rf"\bstill{_within(2)}(?:true|right|correct|valid|current|accurate|stands?|holds?|the case|the same)\b",
    r"\bstill (?:in force|good advice|a thing|up to date|recommended|advised)\b",
    r"\b(?:is|are) (?!my |our |his |her )(?:[\w%.-]+ ){0,7}?still (?:the|what|considered|not|only|\d)",
    rf"\b{_AUTHOR} still (?:{_SAY}|use|want|go|stand)",
    r"\b(?:out ?dated|out of date|obsolete|old news|superseded|flip-?flop|u-turn|backtrack|out the window)",
    rf"\bnot (?:\w+ )?(?:recommended|advised|true|valid) any ?more|\bno longer(?: {_SAY}|\W*$)",
    r"还是?(?:这样|一样|如此|对的|成立|适用|算数|有效|正确|准|维持|没变)|仍然?(?:适用|成立|有效|是|一样)",
    r"依然|过时|已经不是",
    rf"{_THEN_ZH}.{{0,6}}(?:也|就)是?(?:这样|如此|一样)",
    # Did it change?
    r"(?<!\bi )(?<!\bwe )(?<!he )\b(?:has|have|did|was|were) (?!(?:i|my|we|you|he|she|an?|to)\b)"
    rf"(?:(?!(?:i|my|to|how|should|with|if) )[\w%.-]+ ){{1,8}}?{_ALTER}\b",
    rf"\b(?:{_AUTHOR}s?|its?|this|thats?){_within(4)}{_ALTERED}\b",
    r"\bwhats? (?:is |has |was )?(?:changed|new|different)\b|\bwhat(?:ever|s)? (?:happened to|became of)\b",
    r"\bany (?:changes?|updates?|movement|news|revisions?) (?:to|in|on|since) (?!my)",
    r"\b(?:anything|something) (?:new|different)\b|\bsuddenly (?:fine|ok|say|recommend)",
    r"\b(?:changed?|same|different|evolved?) (?:over (?:time|the years)|since (?:then|the|\d))",
    rf"\b(?:{_ADVICE}|stricter|looser|tougher)\b{_SAME_SENTENCE}\b(?:over (?:the years|time)|lately)\b",
    rf"\b(?:history|timeline|evolution) of{_within(4)}{_ADVICE}|\b{_AUTHOR} now say",
    r"(?:有没有|是不是|是否|有)(?:被|再|什么|啥)?(?:改(?![善吃喝用良])|变(?![胖瘦好差成得])|更新|修[订改正])",
    r"(?<!我)(?:改过|变过|动过|改了|变了|改掉了|调整过)(?:吗|没|什么|哪|啥|$)|没有?[改变动]过?吗",
    rf"{_ADVICE_ZH}.{{0,6}}(?:改了|改过|变了|变化|变动|改变|变更|更新|修订|前后|转[弯变向]|没.?[变改动]过)",
    r"改版|翻案|推翻|沿革|演变|历年|改口|放宽|变严|变松|加严|[上下][修调]|松绑|平反|翻盘|不见了|拿掉|取消了",
    r"越来越[严松宽]|(?<!人)(?<!人还)更严(?!重)|调[高低升降]了|现在又(?:说|改|变)|什么时候[变改]|哪一?版",
    # Old beside new.
    r"\b(?:old|then|before|past|previous)(?: \w+)? (?:vs\.?|versus|and|or|to) (?:the )?(?:new|now|current)\b",
    r"\b(?:compared? (?:to|with)|than|same as|different (?:from|to)) "
    r"(?:before|the (?:old|earlier|previous|last)|(?:it|they) (?:used|was|were|did)|back|in the past)",
    rf"\b{_OLD}(?: \w+)? (?:and|or|vs\.?|versus|to|with) (?:the )?{_NEW}\b",
    rf"\b{_NEW}(?: \w+)? (?:and|or|vs\.?|versus) (?:the )?{_OLD}\b|\b(?:version|edition)-specific",
    rf"\b(?:compare|contrast)\b{_SAME_SENTENCE}\bthe {_OLD}\b",
    r"\bthe (?:last|old|previous) one\b|\bdraft (?:vs|versus|and)\b|\b(?:but|while|whereas) the new(?:er)? ",
    rf"\bnewer{_within(2)}{_ADVICE}|\b(?:across|between) (?:the )?(?:two |three )?(?:editions|versions)",
    rf"{_THEN_ZH}.{{0,40}}(?:现在|目前|如今|新版).{{0,12}}(?:一样|不同|差|各|怎么说|呢|还是|还有|还要)",
    r"[跟和与比](?:以前|之前|从前|过去|早期|旧|当年|.{1,4}年前)|[跟和与] ?(?:19|20)\d\d ?年?版?.?比",
    r"新旧|旧.{0,6}新版|前后版|草案.{0,4}定案|两个?版本?|[跟和与比]第.{1,3}版",
    # Is it new?
    r"\b(?:was|were|has|have|did) (?!i\b|my\b)(?:[\w%.-]+ ){1,5}?always\b|\bnew (?:thing|idea)\b",
    rf"\b(?:is|are) (?:that|this|it|the{_within(3)}{_ADVICE}) (?:\w+ )?(?:new|recent)\b|\bsince when\b",
    r"新的?(?:说法|讲法)|一直(?:以来)?都是|本来就有|新加|新增|(?:最近|后来|新版)才",
    # What the asker was once told.
    r"\b(?:textbooks?|lecture|coursebook|(?:was|were) taught|i trained)\b|\bat (?:some|one) (?:point|time)\b",
    r"\b(?:learned|learnt|studied|trained) (?:in|at|that|it)\b",
    r"\bi (?:learned|learnt|remember|recall|thought)\b(?! (?:i|my|about|of)\b).*\b(?:now|still|any ?more)\b",
    r"\b(?:wasnt|werent) (?:there|it|the|they)\b|\bdidnt (?:they|who|it|the)\b",
    r"课本|教科书|讲义|(?:学校|老师|上课|念书|读书|考\w{0,4}).{0,6}[教学背]的",
)

LOOKS_BACK = any_of(
    r"(?<!year )(?<!month )(?<!yr )(?<!week )(?<!-)"
    rf"\b(?:old|older(?! (?:adult|people|wom|m[ae]n|child|kid|bab))"
    rf"|earlier|previous|prior(?! to)|former|original)"
    rf"{_within(3)}{_ADVICE}\b",
    r"\b(?:first|last|past|superseded|historical) (?:edition|version|guid\w+|advice|recommendation)",
    rf"(?<!\bi )(?<!\bwe )(?<!he )\bused? to (?:{_SAY}|be|think|warn)|\bused to (?:be (?:told|taught)|hear)",
    rf"\b{_AUTHOR} used to\b|\b(?:did|was){_within(5)}(?:{_SAY}|{_ADVICE}){_within(3)}before\W*$",
    rf"\b(?:{_SAY}|{_ADVICE}|was|were)\b{_SAME_SENTENCE}\b{_THEN}",
    rf"\b{_THEN}\b{_SAME_SENTENCE}\b(?:said|recommended|advised|listed|did {_AUTHOR})",
    rf"旧版|旧的?(?:{_ADVICE_ZH}|资料|报告|数字)|[上前]一?版|前一代|初版|第一版",
    rf"(?<!我){_THEN_ZH}\w{{0,8}}?(?:(?<![生师])说|讲|写|订|教|认为|版|{_ADVICE_ZH})",
    rf"(?<!我){_THEN_ZH}(?:也|就|都)?是 ?(?:\d|多少|几)",
    r"(?:以前|之前|从前|过去|原本)不是|(?:时候|那时).{0,4}(?:卫教|手册).{0,20}现在",
)

MENTIONS_NOW = any_of(
    r"\b(?:now|nowadays|today|still|current\w*|these days|newe?r?|newest|latest|any ?more|since)\b",
    r"\b(?:operative|in force)\b",
    r"\b(?:vs|versus|differ\w*|compar\w+|keep|kept|same)\b",
    r"现在|目前|如今|现行|新版|最新|还是|不一样|不同|差|不是说|比(?![例率])",
)

OWN_LIFE = any_of(
    r"\b(?:diagnosed|born|surgery|resolution|my goal|ive (?:been|had))\b",
    r"\bi (?:had|was|got|lost|gained|quit|started|stopped|moved|have been)\b",
    r"确诊|诊断出|出生|开刀|手术|健检|体检|开始吃|开始减|新年|得了|得过|中风|戒",
)

ABOUT_ADVICE = any_of(rf"\b(?:{_SAY}|{_ADVICE}|who|taught)\b", rf"说|写|版|订|报告|{_ADVICE_ZH}")
