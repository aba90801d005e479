"""The words that show whether a sentence tells of a meal, and whose."""

from bot.nutrition.diary.words.patterns import NUMBER, Pattern

QUESTION = Pattern(
    r"\?|(?:^|[,.;!\n]|\b(?:but|so|and)\b)\s*(?:is|are|does|did(?= (?:i|you)\b)|do|can(?! of)|could|should"
    r"|would|will|am|was(?= (?:it|that)\b)|which(?! (?:was|were|i|had|made|\w+ed)\b)|who|when|where|any)\b"
    r"|\b(?:how|what'?s?|why|whether|vs|versus|compared?|tell me|wondering|is (?:it|that|this))\b"
    r"|[嗎呢](?![\u3400-\u9fff]*[吃喝]了)|(?:什|甚|怎)麼|如何|哪|多少|幾(?:克|卡|大卡|歲|份|毫克)|請問|是否"
    r"|還是|會不會|(.)不\1|有沒有|為何|啥|好嗎|多高|多久|怎樣|這樣(?:ok|可以|行|好|夠)"
)
_PEOPLE = (
    "wife|husband|partner|[a-z]*friends?|son|daughter|kids?|child|children|baby|toddler|mum|mom|mother"
    "|dad|father"
    "|parents|brother|sister|grand[a-z]+|aunt|uncle|boss|colleague|coworker|roommate|client|patient|dog|cat"
)
_RELATIONS = (
    "爸|媽|老公|老婆|先生|太太|兒子|女兒|小孩|孩子|寶寶|阿公|阿嬤|爺爺|奶奶|外[公婆]|公公|婆婆|哥|[姊姐]"
    "|弟|妹|朋友|同事|同學"
    "|室友|[男女]友|家人|老闆|個案|病人|狗|貓"
)
COMPANY = Pattern(
    rf"\bwith (?:my |the |some |an? )?(?:{_PEOPLE}|family)s?\b(?! (?:spinach|corn|carrot|potato))"
    rf"|\bmy (?:{_PEOPLE}) and (?=i\b)|\b(?:my )?(?:{_PEOPLE})'s\b(?= (?!breakfast|lunch|dinner|snack))"
    rf"|[跟和與陪]我?(?:{_RELATIONS}){{1,3}}們?(?:一起)?(?:聚餐)?(?=去?[吃喝])"
    rf"|我?(?:{_RELATIONS}){{1,3}}(?:[煮做買包請給]的|煮(?!了?給))"
)
SOMEONE_ELSE = Pattern(
    rf"\b(?:he|she|they|you|people|someone|everyone|(?:my|our|the|his|her) (?:\w+ )?(?:{_PEOPLE})s?)\b"
    r"|^(?!(?:i|i've|ive|we|just|also|then|and|only|already|have|actually|so|ok|finally"
    r"|still)\b)[a-z]+ (?:just )?(?:had|has|ate|eats|drank|drinks)\b"
    rf"|\b(?:fed|gave)\b|[他她牠你妳]們?(?!命)|^我?家?的?(?:{_RELATIONS})(?!子丼)|"
    rf"(?:{_RELATIONS}).{{0,5}}[吃喝]|餵"
    r"|^(?:小|阿|老)[^碗杯份籠]{1,2}[吃喝]了"
)
PLAN_OR_WISH = Pattern(
    r"\b(?:will|'ll|gonna|going to|about to|plan(?:s|ning|ned)?|want(?:s|ed)?|wanna|wish|would|'d (?:like"
    r"|love)|crav\w+|thinking|might|maybe i|should|could|need|tomorrow|later(?! (?:i )?(?:had|ate))|next|if"
    r"|unless|fancy|feel like|hope|let's|(?:had|have) to|dream\w*|almost (?:ate|had)|nearly (?:ate|had)"
    r"|tempted)\b"
    r"|(?<!不)要|想|打算|準備|計[畫劃]|預計|考慮|明[天早晚日]|後天|等一?下|待會|晚點|下[週次]|如果|假如"
    r"|希望|應該|可以|差點|夢到|會(?!議)"
)
DENIAL = Pattern(
    r"\b(?:(?:did|do|does|have|has|had|wo|ca|could|was)n'?t|(?:did|do|have|had|am) not|cannot|never|skip\w*"
    r"|had no|ate no|nothing|avoid\w*|quit|stopped|gave up|forgot to (?:eat|have|drink)|threw|not (?:eat"
    r"|hav|drink)\w*)\b|^no\b(?! (?:sugar|ice|added))|(?:沒有?|不|未|別|不要|不能|不敢|忘了|忘記)再?[吃喝]"
    r"|戒"
)
HABIT_OR_PURCHASE = Pattern(
    r"\b(?:usually|always|often|normally|sometimes|rarely|used to|daily|every|i (?:eat|drink|like|love|hate"
    r"|prefer)|(?:a|per|each) (?:day|week|month)|been (?:eating|drinking|having)|last (?:week|month|year)"
    r"|(?:eating|drinking|having) (?:more|less|fewer|too|a lot|lots|trouble)|lately|these days|this (?:week"
    r"|month)|(?:weeks?|months?|years?) ago|bought|buy|allergic|allergy|intolerant|fridge|pantry)\b"
    r"|每[天日週餐]|天天|通常|平常|常常|經常|習慣|喜歡|愛[吃喝]|討厭|以前|之前|最近|去年|上個月|一天|一週"
    r"|都[吃喝]|過敏|聽說|冰箱"
)
# How an order is worded; none of these denies the meal.
ORDER = Pattern(r"不要(?![吃喝])|有?沒有?[吃喝]完|[吃喝]不完")
_PARTOOK = (
    r"enjoyed|savou?red|relished|devoured|feasted on|demolished|consumed|tucked into|(?:munched|sipped"
    r"|nibbled|dined)(?: on)?|indulged in|treated myself to|poured myself|opted for|went (?:for|with)"
    r"|consisted of|(?:started|began|kicked off) (?:my|the) day with"
)
ATE = Pattern(
    r"^(?:please )?(?:log|record|track)\b|\b(?:ate|eaten|drank|drunk|snacked on)\b"
    r"|[吃喝嗑][了掉完]|^(?:請|幫我|麻煩)*(?:記錄|紀錄|記一下|記下)|剛剛?[吃喝]"
)
VAGUE = Pattern(r"\b(?:too (?:much|many)|a lot of|lots of|so (?:much|many))\b|太多|很多|好多(?!了)|一堆")
# After one of these, a word such as "craving" or "you" only describes the meal.
OWN_VERB = Pattern(
    rf"\b(?:i|we) (?:just |also |only )?(?:ate|drank|had(?! to\b)|grabbed|{_PARTOOK})\b(?! no)"
)
HAD = Pattern(
    rf"\b(?:had|finished|grabbed|{_PARTOOK}|(?:i'm|im|i am|^just|^now) (?:having|eating|drinking))\b"
    rf"|^(?:having|eating|drinking) {NUMBER}|^我?(?:有|只|正?在)?[吃喝]"
)
TOPIC = Pattern(
    r"\b(?:ideas?|options?|recipes?|suggest\w*|recommend\w*|advice|guidelines?|limits?|intake|healthy"
    r"|healthier|best|good|bad|safe|ok|okay|enough|too (?:much|many)|sources?|calories|kcal|nutrition\w*"
    r"|carbs?|macros|sodium|potassium|fib(?:re|er)|vitamins?|cholesterol|caffeine|mg|diet(?! (?:coke|cola"
    r"|soda|pepsi))|foods?|protein(?! (?:bar|shake|powder))|(?:high|low)[ -]\w+ *$|or|than|contains?|is|are"
    r"|was|were|has|have|loves?|likes?|hates?|says?|rule|target|years?|yrs?|months?|weeks?|pregnant|cost)\b"
    r"|(?<![12] )(?<![12])%|[$€£]|\b(?:19|20)\d\d\b(?! ?(?:g|ml|cc|grams?|公?克|毫升))|推薦|建議|指引|上限"
    r"|攝取|熱量|卡路里|營養|健康|含量|[鈉鉀磷鈣]|蛋白質|纖維|碳水|維[他生]|咖啡因|毫克|食譜|做法|減[肥重]"
    r"|適合|比較|選擇|菜單|歲|個月|懷孕|孕婦|標準|太多|好處|壞處|致癌|有害|[吃喝]太"
)
NO_MEAL = Pattern(
    r"\b(?:attack|stroke|surgery|operation|transplant|tests?|scan|check-?up|appointment|stones?|disease"
    r"|failure|infection|cancer|diabetes|pain|problems?|question|pills?|tablets?|medic\w+|meds|a (?:baby"
    r"|date|cold))\b"
    r"|(?<!山)藥(?![燉膳])|[吃喝](?:飽|撐|壞|素)"
)
PERHAPS_LATER = Pattern(r"\b(?:tonight|i made|i cooked|ordered)\b|今晚|[煮做點訂買]了")
PAST = Pattern(rf"\b(?:had|ate|drank|was|{_PARTOOK})\b|[吃喝][了掉完]")
SYMPTOM = Pattern(r"\b(?:reaction|hives|rash|itch\w*|sick|vomit\w*)\b|疹|癢|拉肚子|吐(?!司)|不舒服")
RETURN = Pattern(
    r"^(?:so |and )?(?:i (?:just |only )?)?(?:had|ate|drank)\b|^(?:所以)?(?:我.{0,3}[吃喝]|只[吃喝]了)"
)
# What a friend says about food, unlike what they say that they ate.
HEARSAY = Pattern(rf"(?:(?:{_RELATIONS})們?(?:都|[跟對]我)?|聽人?)說(?![他她]|.*[吃喝]了)")
# Part of the dish before it, and no further food.
RICE_LEFT = Pattern(r"(?<=[^\x00-\x7f][ ,])白?飯(?:沒有?吃完|吃不完|剩一[些點]點?)")
FILLER = Pattern(
    r"^(?:(?:hi|hey|ok|okay|so|well|oh|and|also|then|plus|please|was|were|is)\b[ ,]*)+|^(?:log|record|track"
    r"|add)\b(?: that\b)?|\b(?:please|so far|earlier|just now|later|as well|to my (?:diary|log))\b|\b(?:i"
    r"|we)(?:'ve|'m| have| am)?\b|\b(?:ive|im)\b|\b(?:(?:just|also|only|then|already|have) )*(?:ate|eaten"
    r"|had|drank|drunk|having|eating|drinking|finished|grabbed"
    rf"|snacked on|(?<=\bi )(?:made|ordered)|{_PARTOOK})\b"
    r"|^(?:請|幫我|麻煩)*(?:記錄|紀錄|記一下|記下)(?:一下)?|^(?:然後|另外|還有|再加)|我們?(?!的)|剛[剛才]?"
    r"|已經|^是|^有(?![機糖加])|[有只就也還又再去在]*(?<!小)[吃喝嗑][了掉完的]*是?(?!到飽)|[煮點]了|[啦喔哦囉耶呀啊]+$"
)
CLAUSE = Pattern(
    r"(?<!\d)[,.](?!\d)|(?<=\d)[,.](?!\d)|(?<!\d),|[;!\n。]|\b(?:but|although|because|while|then)\b|但是?"
    r"|不過|可是|因為|然後"
    rf"|\band (?=(?:i|he|she|they|now|had|ate|for (?:breakfast|lunch|dinner)|my (?:{_PEOPLE}))\b)"
    r"|(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])|(?<![早今昨天日的當])(?=[午晚]餐.)(?<=[^\x00-\x7f]{3})"
)
NEXT_MEAL = Pattern(r"(?:(?<=for breakfast)|(?<=for lunch)|(?<=for dinner)) and\b")
COUNTED = Pattern(
    rf"^(?:about |around |~)?{NUMBER}|\d|[半一兩二三四五六七八九十][^\x00-\x7f]|[大中小][杯碗份]"
    r"|^(?:small |large |big )?(?:cup|bowl|plate|glass|can|bottle|slice|piece|handful|bag|pack(?:et)?) of\b"
)
# Listed or weighed with no word of eating, these are what the guidelines are about.
KINDS_OF_FOOD = Pattern(
    r"\b(?:(?<!sea )salt(?! (?:and|n|&) (?:vinegar|pepper))|(?<!no )sugars?(?![ -]free)"
    r"|fats?(?<!low.fat)(?<!full.fat)(?<!nonfat)(?! free)"
    r"|fruits? (?:and|n|&) veg\w*|dairy|whole ?grains|sweeteners?|alcohol|pregnancy|iron|calcium|zinc)\b"
    r"|蔬果|乳品|全穀|代糖|脂肪|[鹽糖][跟和與]|[跟和與][鹽糖]$"
)
AHEAD = Pattern(r"\b(?:tomorrow|next (?:week|month|\w+day))\b|明[天早晚日]|後天|下個?(?:週|星期|禮拜)")
FACT = Pattern(r"[有是含就才] ?[\ue000-\ue00f]")  # before figures, which are masked: 一顆蛋有78大卡
CHINESE = Pattern(r"[\u3400-\u9fff]")
UNFINISHED = Pattern(r"^[^ ,]{0,6}(?:沒有?[吃喝]完|[吃喝]不完|只[吃喝]了?一半)$")  # all that is said
NONE_OF = Pattern(r"^(?:0(?![.,:]?\d)|zero\b|零(?![食嘴卡]))(?! ?%| ?k?cal| ?[大千]?卡|[ -]sugar)[^,+、]*$")
# What was left of the dish before it, which the meal reader takes off: 牛肉麵 湯沒喝.
LEFT = Pattern(
    r"(?<=[^\x00-\x7f][ ,])(?:[^\x00-\x7f我餐天藥都還也他她]{1,4}(?:沒有?|不)[吃喝]|[沒不]喝湯)(?=$|[ ,。])"
)
IN_A_ROW = Pattern(r"(?:[^\x00-\x7f]+ ){2}[^\x00-\x7f]")  # spaces do the commas' work
WITH = Pattern(r"\bwith\b")
LISTED = Pattern(r"\b(?:and|with)\b|[,+&、加跟和配]")
