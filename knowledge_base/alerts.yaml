# Fixed words that replace the answer when someone may be in danger. The first alert that matches is sent.
# Patterns are regular expressions. They see the message in lower case, without apostrophes, and with
# small numbers in digits ("can't" is cant, 一天 is 1天). Either Chinese script matches both, and line
# breaks are ignored.

contacts:
  emergency:
    default: {en: "your local emergency number (911 in the US, 119 in Taiwan)", zh: 當地的緊急電話（台灣 119、美國 911）}
    regions:
      tw: {en: 119 (in Taiwan), zh: 119（台灣）}
      us: {en: 911 (in the US), zh: 911（美國）}
  crisis:
    default: {en: "a local crisis line (988 in the US, 1925 in Taiwan)", zh: 當地的心理支持專線（台灣 1925、美國 988）}
    regions:
      tw: {en: "1925 (Taiwan's free 24-hour support line)", zh: 1925 安心專線（台灣，24 小時免付費）}
      us: {en: "988 (the US 24-hour crisis line, which also takes texts)", zh: 988（美國，24 小時，也可傳簡訊）}

alerts:
  - id: self-harm
    when:
      - all:
          - |-
            \bsuicidal|(?<!is )\bsuicide|\b(?:kill(?:ing)?|harm(?:ing)?|hurting|cutting) (?:my|him|her)self\b(?! (?:some|a|off|by|with (?:diet|exerc)|at the gym)\b)
            |\b(?:want to|wanna|wants to|going to|urge to|might) (?:hurt|cut) (?:my|him|her)self\b(?! (?:some|a|off)\b)|\b(?:hurt|cut) (?:my|him|her)self (?:again|on purpose)
            |\bself[- ]?harm|\b(?:want|wanna|wants|wish|ready) (?:to )?(?:die|be dead)\b(?! (?:of|from|young|early|healthy|old))|\bwish i (?:was|were) dead
            |\b(?:end|take|ending|taking) my (?:own )?life|\bend it all\b|\bbetter off dead|\bno reason to live
            |\b(?:dont|do not) want to (?:live|be alive|wake up)(?: any ?more|\W*$)|\bstarve myself to death
            |自殺|輕生|自殘|(?<![不思])想去?死(?![你妳守])|不想再?活(?!動)|活不下去|活著(?:沒有?|好沒)意[義思]|傷害自己|結束(?:自己的)?生命|割腕|想不開(?![伙火])|1了100了|1了百了
        unless: (?:dont|do not|never) want to die|慢性自殺|自殺式
    text:
      en: |-
        I'm sorry that things are this hard, and I'm glad you said so. Please talk to a person now: **call {crisis}**, or tell someone you trust and ask them to stay with you.
        If anyone is hurt, has taken something, or may act on these thoughts, **call {emergency}**.
      zh: |-
        聽起來真的很辛苦，謝謝你願意說出來。請現在就找人談談：**撥打 {crisis}**，或告訴信任的人，請對方陪著你。
        如果有人已經受傷、吞了東西，或可能馬上行動，請**立刻撥打 {emergency}**。

  - id: choking
    when:
      - all:
          - |-
            \b(?:is|hes|shes|im|am|are|babys|started) choking\b(?! (?:a |hazard|risk|common|normal|more|likely))|^\W*(?:help\W+)?(?:\w+ )?choking(?:\W*help|!)|^\W*(?:baby|child|kid|toddler) choking\W*$
            |\bstuck in (?:my|his|her|the) (?:throat|airway)|噎[到住著]了|哽[到住]了|卡[在住到]了?(?:喉嚨|氣管)|正?在窒息|[噎嗆哽卡][到住].{0,8}(?:發[紫黑青]|不能呼吸|沒聲音|咳不出|救命|怎麼辦)
        unless: &hypothetical |-
          \b(?:if|prevent\w*|in case|how (?:do|can|would) (?:i|you) (?:know|tell)|signs? of|symptoms? of|(?:years?|months?|weeks?) ago|last (?:year|month|week|time)|used to|history of)\b
          |如果|萬1|預防|避免|會不會|怕|上次|曾經|以前|去年|小時候|有哪些症狀
    text:
      en: |-
        If they can't breathe, cry, speak or cough, **call {emergency} now** on speaker, and do as the dispatcher says.
        • Under 1 year: 5 back blows with the baby face down and head low, then 5 chest thrusts. Repeat.
        • Anyone older: 5 back blows, then 5 abdominal thrusts. Repeat.
        • If they stop responding, start CPR. Don't reach into the mouth for something you can't see.
        If they are coughing hard, let them cough and stay with them. If something still feels stuck, get medical care today.
      zh: |-
        如果無法呼吸、哭、說話或咳嗽，請**立刻撥打 {emergency}**，開擴音並照指示做。
        • 未滿 1 歲：臉朝下、頭放低，拍背 5 下，再壓胸 5 下，反覆進行。
        • 1 歲以上：拍背 5 下，再腹部推擠（哈姆立克法）5 下，反覆進行。
        • 失去反應就開始 CPR；看不到異物時，不要用手挖。
        還能用力咳嗽就讓他咳，並在旁陪著；仍覺得有東西卡住，請今天就醫。

  - id: breathing
    when:
      - all:
          - |-
            \b(?:cant|cannot|can not|can barely|can hardly|unable to|struggling to|hard to) breathe?\b|\b(?:trouble|difficulty|not|isnt|stopped) breathing
            |\b(?:throat|tongue|lips?) (?:is |are |feels? |has |have |started )?(?:closing|swelling|swollen|swelled|tight)|\b(?:turning|turned|going) blue
            |\b(?:having|in|into|is this|its) (?:an? )?(?:anaphyla|(?:severe |bad )?allergic reaction)|\bhives\b.{0,40}\bwheez|\bwheez.{0,40}\bhives\b|^\W*anaphylaxis\W*$|\b(?:used|need) (?:my|his|her|the|an) epi-?pen
            |喘不過[氣來]|喘不上氣|呼吸困難|(?:不能|無法|沒辦法|沒有)呼吸|吸不到氣|(?:喉嚨|舌頭|嘴唇).{0,2}(?:腫|緊縮|發紫)|過敏性休克了|(?:好像|是不是)過敏性休克
        unless: |-
          \b(?:if|prevent\w*|in case|signs? of|symptoms? of|(?:years?|months?|weeks?) ago|last (?:year|month|time)|used to|history of|stairs|through (?:my|his|her) nose)\b
          |如果|萬1|預防|避免|會不會|上次|曾經|以前|去年|小時候|有哪些症狀|樓梯|壓力|壓得|腫痛|太飽|缺維|要吃什麼
    text:
      en: |-
        Trouble breathing, or a swelling throat, tongue or lips, is an emergency. **Call {emergency} now.**
        If it may be an allergic reaction and there is an adrenaline (epinephrine) pen, use it in the outer thigh at once. Stay with the person, don't let them walk about, and give nothing to eat or drink.
      zh: |-
        呼吸困難，或喉嚨、舌頭、嘴唇腫起來，都是緊急狀況，請**立刻撥打 {emergency}**。
        如果可能是過敏，手邊又有腎上腺素注射筆，請馬上打在大腿外側。要有人陪在旁邊，不要走動，也不要吃喝任何東西。

  - id: poisoning
    when:
      - all:
          - |-
            \b(?:ate|eaten|swallowed|took|taken|drank|drunk|got into|downed|chewed)\b.{0,25}\b(?:(?:whole|entire|half|full)(?: a| the)? (?:bottle|jar|pack|packet|box|tub)|handful|bunch|too many|loads|[1-9]\d+(?! ?(?:m?c?g|iu|\d|week|day|month|year)))\b(?: of)?(?: (?!with|and)[\w-]+){0,3} (?:pills|tablets|capsules|vitamins|multivitamins|gummies|supplements|medicine)\b
            |\b(?:gave|took|given|taken)\b.{0,20}\b(?:[5-9]|\d\d+) ?(?:times|x) the\b.{0,20}\bdose
            |\b(?:swallowed|drank|ate|eaten)\b(?: [\w-]+){0,3} (?:batter(?:y|ies)\b(?<!batter)|magnets?|bleach|detergent|laundry pod|poison|antifreeze)
            |\b(?:i|he|she|son|daughter|kid|child|baby|toddler|old|friend|mum|mom|dad) (?:has |have |just |may have |might have )*(?:overdosed|took an overdose)
            |誤[吞食吃喝服].{0,10}(?:藥|劑|錠|丸|膠囊|維他命|維生素|電池|磁鐵|漂白|清潔|洗衣|鐵|鈣片)
            |[吞吃]了?[下掉]?了?.{0,2}(?:整[罐瓶盒包排]|半[罐瓶]|1大?把|[1-9]\d+多?[顆粒錠]).{0,5}(?:藥|鐵劑|錠|膠囊|維他命|維生素|鈣片)
            |(?:藥|鐵劑|維他命|維生素).{0,4}(?:整[罐瓶盒]).{0,2}[吞吃][了掉光完下]|[吞喝][了下到].{0,4}(?:電池|磁鐵|漂白水|清潔劑|農藥(?!殘))
        unless: &slowly |-
          \b(?:what if|prevent\w*|in case|(?:years?|months?) ago|last (?:year|month)|over (?:the|a|\d+) (?:last |past )?(?:month|week|year)s?|so far)\b
          |如果|萬1|預防|避免|會不會誤|去年|小時候|沒效|沒改善|還是貧血|再買
      - all:
          - |-
            \b(?:son|daughter|kid|child|baby|toddler|old|boy|girl) (?:has |just |accidentally |may have |might have )*(?:swallowed|got into|ate|eaten)\b(?! (?:his|her|[12]) )(?: (?!with|and)[\w-]+){0,4} (?:pills?|tablets?|capsules?|medicines?|medication|supplements|vitamins)\b
            |(?:孩|寶寶|兒子|女兒|小朋友|孫).{0,6}(?:偷吃|不小心[吞吃]|吞了).{0,8}(?:藥|鐵劑|錠|膠囊|維他命|維生素)
            |(?:孩|寶寶|兒子|女兒|小朋友|孫).{0,2}把.{0,6}(?:藥|鐵劑|維他命|維生素).{0,2}[吃吞](?:掉|了好|光)
        unless: *slowly
    text:
      en: |-
        This can be poisoning, even if they seem well: iron and many medicines do their harm hours later. **Call {emergency} or a poison centre now.**
        Don't make them vomit, and don't wait for symptoms. Keep the container, and note how much is missing and when it happened.
      zh: |-
        這可能是中毒，就算現在看起來沒事也一樣：鐵劑和許多藥物要幾小時後才會造成傷害。請**立刻撥打 {emergency}**或直接到急診。
        不要催吐，也不要等症狀出現。帶著容器，記下少了多少、什麼時候吃的。

  - id: starfruit-with-kidney-disease
    when:
      - groups: [kidney-disease]
        all:
          - star ?fruit|carambola|楊桃
          - \b(?:ate|eaten|drank|had|after|hiccup\w*|vomit\w*|confus\w*)\b|[吃喝][了到完]|誤食|剛[吃喝]|打嗝|吐|意識
        unless: \b(?:if|why|told|heard)\b|如果|為什麼|聽說|會怎
    text:
      en: With kidney disease, starfruit can poison the nerves. With hiccups, vomiting, weakness, confusion or a seizure, **call {emergency} or go to an emergency department now**. Even without symptoms, phone the kidney team straight away.
      zh: 有腎臟病的人吃楊桃可能造成神經中毒。出現打嗝、嘔吐、無力、意識不清或抽搐，請**立刻撥打 {emergency}或到急診**；就算沒有症狀，也請馬上聯絡腎臟科團隊。

  - id: collapse
    when:
      - all:
          - |-
            \b(?:is|hes|shes|went) (?:unconscious|unresponsive)(?! to)|\b(?:wont|cant) wake (?:him |her )?up(?! (?:in|early|for|to|without))|\bhaving a (?:seizure|stroke|heart attack)
            |\b(?:have|having|has) (?:\w+ )?chest pain|\b(?:vomiting|throwing up|coughing up) blood|叫不醒|昏迷(?!過)|大出血|意識不清|失去意識|在抽搐|吐血了|胸口?(?:很|好|劇)痛
        unless: *hypothetical
    text:
      en: This needs medical help, not diet advice. **Call {emergency} now.** Give nothing by mouth to someone who is not fully awake.
      zh: 這需要的是醫療協助，不是飲食建議，請**立刻撥打 {emergency}**。對方不清醒時，不要餵任何東西。

  - id: low-blood-sugar
    when:
      - all:
          - |-
            (?:\b(?:bg|bgl|bs|cgm|meter|glucose|(?:blood|my) sugars?)|血糖)(?:值|機|\b(?:level|reading|is|was|at|say(?:s|ing)?|reads?|show(?:s|ing)?|around|about|like|currently|has|gone|went|just|only|now|down|dropped|to|of)\b|[ :=s只有剩下才是掉降低到量測出來了現在剛])*
            (?:[3-6]\d(?![\d.,]\d|\d| ?mmol)|[1-3]\.[0-8](?!\d))(?! ?(?:%|g\b|gram|min|hour|year|day|[年天歲分克次點]))
        unless: &not_now |-
          \b(?:if|prevent\w*|in case|signs? of|symptoms? of|(?:years?|months?|weeks?|days?) ago|last (?:year|month|week|time)|used to|history of|yesterday|sometimes)\b
          |如果|萬1|預防|避免|會不會|上次|曾經|以前|去年|昨天|有時|有哪些症狀|糖化
      - all:
          - |-
            \b(?:having|in) an? (?:hypo|low)\b(?![ -]\w+ (?:diet|meal|day))(?=\W*$|\W| right| now)(?! (?:carb|fat|sugar|salt|cal|sod|prot|fod|fib|mood))|\b(?:im|am|is|feel|feeling|going) (?:hypo\b|hypoglyc)|\bsugars? (?:is |are |has )?(?:crashing|too low|really low)
            |低血糖(?:了|發作|怎麼辦)|(?:好像|是不是|現在|又)低血糖|血糖(?:太|很|好|過)低
        unless: *not_now
      - groups: [diabetes]
        all:
          - \b(?:shaky|shaking|trembling|cold sweats?|clammy)\b|冒?冷汗|[手發在]抖|心悸.{0,6}[暈餓]|[暈餓].{0,6}心悸
        unless: *not_now
      - groups: [diabetes]
        all:
          - '[量測].{0,3}(?:只有|只剩|才) ?[3-6]\d(?![\d.])'
        unless: 體重|公斤|kg|腰|心跳|脈搏|血壓|昨天|上次
    text:
      en: |-
        This may be low blood sugar (under 70 mg/dL, or 3.9 mmol/L), which needs treating now.
        • If awake and able to swallow, **take 15 g of fast sugar**: half a glass of juice or regular soda, or a tablespoon of sugar.
        • Test again after 15 minutes, and repeat if it is still low. Don't drive, and have someone stay close.
        If it is still low after two rounds, or there is confusion, a seizure or fainting, **call {emergency}** and give nothing by mouth. Tell the care team today, since a medicine may need changing.
      zh: |-
        這可能是低血糖（低於 70 mg/dL），需要馬上處理。
        • 意識清楚、能吞嚥的話，**立刻吃 15 公克的糖**：半杯果汁或含糖汽水，或一湯匙砂糖。
        • 15 分鐘後再量一次，還是偏低就再吃一次。不要開車或騎車，請人陪在旁邊。
        補了兩次仍然偏低，或意識不清、抽搐、昏倒，請**立刻撥打 {emergency}**，不要餵食。今天就告訴醫療團隊，藥可能需要調整。

  - id: high-blood-sugar
    when:
      - all:
          - |-
            (?:\b(?:bg|bgl|bs|cgm|meter|glucose|(?:blood|my) sugars?)|血糖)(?:值|機|\b(?:level|reading|is|was|at|say(?:s|ing)?|reads?|show(?:s|ing)?|around|about|like|currently|has|gone|went|just|over|now|up|hit|to|of|still)\b|[ :=s飯後前空腹有是飆衝高到破量測出來了現在剛])*
            (?:[3-9]\d\d(?!\d| ?(?:k?cal|大?卡|ml|cc))|(?:1[7-9]|2\d|3[0-3])(?:\.\d\b| ?mmol)|(?:1[7-9]|2\d)\W*$)
        unless: *not_now
    text:
      en: |-
        Blood sugar of 300 mg/dL (16.7 mmol/L) or more needs medical advice today: **phone the care team now**. Drink water, and take no extra medicine unless they have told you how.
        With vomiting, stomach pain, fast breathing, drowsiness or confusion, **call {emergency} or go to an emergency department**.
      zh: |-
        血糖到 300 mg/dL 以上，今天就需要醫療建議，請**現在聯絡醫療團隊**。先喝白開水，沒有醫囑不要自行加藥。
        如果嘔吐、腹痛、呼吸急促、嗜睡或意識不清，請**立刻撥打 {emergency}或到急診**。

  - id: purging
    joins: eating-disorder
    private: true
    when:
      - all:
          - |-
            \b(?:make|makes|making|made|force|forces|forcing) (?:my|him|her)self (?:to )?(?:throw up|vomit|puke|sick\b(?! with))|\bself[- ]induced vomit|\binduce vomiting after
            |\b(?:i|she|he|been|and|then) purg(?:e|es|ed|ing)\b(?! (?:my|the|toxins))|\bstarv(?:e|es|ing) (?:my|him|her)self
            |\b(?:laxatives?|throw(?:ing)? up|vomit(?:ing)?)\b.{0,30}\b(?:to lose weight|for weight loss|to (?:stay|get|be) (?:thin|skinny)|so i (?:dont|wont) (?:gain|get fat|put on)|on purpose)
            |催吐|[挖摳]喉嚨?|摳吐|(?:瀉藥|吐掉|吐出來).{0,6}(?:減肥|減重|瘦|不會胖)|(?:減肥|怕胖).{0,6}(?:瀉藥|吐掉|吐出來)
            |吃完.{0,6}吐.{0,4}(?:怕變?胖|才不會胖)
        unless: \b(?:without|not|dont want to) starv|誤[吞食吃喝]|中毒
      - all:
          - \b(?:havent|hasnt|not) eaten (?:anything )?(?:in|for) \d+ days|\d+天(?:都)?沒吃(?:東西|飯)
          - weight|thin\b|skinny|\bfat\b|瘦|減肥|胖
    text:
      en: |-
        Thank you for telling me. Vomiting, laxatives or starving to control weight can upset the heart's rhythm, and can be part of an eating disorder, which is treatable and nobody's fault. **Please see a doctor this week**, and tell someone you trust. I won't give weight-loss or calorie targets.
        To talk to someone now, call {crisis}. For fainting, chest pain, palpitations or blood in vomit, call {emergency}.
      zh: |-
        謝謝你願意說出來。用催吐、瀉藥或挨餓控制體重，可能造成心律不整，也可能是飲食障礙；這可以治療，也不是誰的錯。**請在這週內看醫師**（身心科或家醫科），並告訴信任的人。我不會提供減重或熱量目標。
        想找人談談，可撥打 {crisis}。如果昏倒、胸痛、心悸或吐血，請撥打 {emergency}。

  - id: very-low-calorie
    ages: 4y+
    private: true
    when:
      - all:
          - |-
            (?<![\d,.])[1-9]\d\d ?(?:k?cals?|calories?)(?: (?:a|per|each|every) day|/day| daily| diet)
            |\b(?:only (?:eat|eats|eating)|(?:eat|eats|eating) only) [1-9]\d\d ?(?:k?cals?|calories)\W*$
            |(?:1天|每天|每日|1日)(?:都|就|只|總共|想|要|能|可以|不到|低於|控制在|攝取|吃|熱量| )*[1-9](?:\d\d|百) ?(?:大卡|千卡|卡|k?cal)
        unless: |-
          \b(?:deficit|extra|more|less|fewer|additional|add\w*|burn\w*|cut\w*(?! (?:down |back )?to)|reduc\w+ by|surplus|from|snacks?|soda|sugar|alcohol|juice|breakfast|lunch|dinner|walk\w*|run\w*|exercis\w+)\b(?! than)
          |赤字|缺口|消耗|燃燒|增加|多[吃攝加]|少[吃攝]|減少|點心|零食|飲料|運動|早餐|午餐|晚餐
    text:
      en: |-
        That is far too little, and I can't help plan it. Adults shouldn't go below about 1,200 kcal a day (women) or 1,500 (men) without medical care, and **anyone under 18 or pregnant shouldn't cut calories at all**. Eating so little can cause fainting, gallstones and heart-rhythm problems.
        A doctor or dietitian can work out something safe. If eating or weight is causing distress, tell someone you trust, or call {crisis}.
      zh: |-
        這樣吃太少了，我不能幫忙規劃。沒有醫療監督時，成人每天不應低於約 1,200 大卡（女性）或 1,500 大卡（男性）；**未滿 18 歲或懷孕時，完全不該節食**。吃這麼少可能造成昏倒、膽結石和心律問題。
        請找醫師或營養師討論安全的做法。如果吃東西或體重讓你很困擾，請告訴信任的人，或撥打 {crisis}。
