# Words by which members describe themselves, beyond groups.yaml and safety/.

# Lasting conditions that have no group. The first word in each language is the one shown.
conditions:
  - {en: [gout], zh: [痛風]}
  - {en: [high uric acid], zh: [高尿酸, 尿酸高, 尿酸過高, 尿酸偏高]}
  - {en: [prediabetes, prediabetic, pre diabetes, pre diabetic, insulin resistance], zh: [糖尿病前期, 血糖偏高, 高血糖, 胰島素阻抗]}
  - {en: [gestational diabetes], zh: [妊娠糖尿病]}
  - {en: [high cholesterol, high triglycerides, hyperlipidaemia, hyperlipidemia], zh: [高血脂, 高膽固醇, 膽固醇高, 膽固醇過高, 膽固醇偏高, 血脂高, 血脂偏高]}
  - {en: [metabolic syndrome], zh: [代謝症候群, 三高]}
  - {en: [heart disease, coronary artery disease, coronary heart disease, heart condition, angina], zh: [心臟病, 冠心病, 心血管疾病, 心絞痛]}
  - {en: [atrial fibrillation, afib], zh: [心房顫動]}
  - {en: [low blood pressure], zh: [低血壓]}
  - {en: [coeliac disease, celiac disease, coeliac, celiac], zh: [乳糜瀉], avoids: gluten}
  - {en: [gluten intolerance, gluten intolerant, gluten sensitivity], zh: [麩質不耐], avoids: gluten}
  - {en: [lactose intolerance, lactose intolerant], zh: [乳糖不耐]}
  - {en: [fatty liver, nafld, masld], zh: [脂肪肝]}
  - {en: [liver disease, cirrhosis, hepatitis], zh: [肝病, 肝硬化, 肝炎, B肝, C肝]}
  - {en: [kidney stones], zh: [腎結石]}
  - {en: [single kidney, one kidney, solitary kidney], zh: [單腎, 一顆腎臟, 一顆腎, 一個腎]}
  - {en: [gallstones], zh: [膽結石]}
  - {en: [pancreatitis], zh: [胰臟炎, 胰腺炎]}
  - {en: [irritable bowel syndrome, ibs], zh: [腸躁症, 大腸激躁症]}
  - {en: ["Crohn's disease", "Crohn's"], zh: [克隆氏症]}
  - {en: [ulcerative colitis, ibd], zh: [潰瘍性結腸炎]}
  - {en: [reflux, acid reflux, gerd, gord], zh: [胃食道逆流]}
  - {en: [stomach ulcer], zh: [胃潰瘍]}
  - {en: [anaemia, anemia, anaemic, anemic, iron deficiency], zh: [貧血]}
  - {en: [thalassaemia, thalassemia], zh: [海洋性貧血, 地中海型貧血, 地中海貧血]}
  - {en: [G6PD deficiency, g6pd], zh: [蠶豆症]}
  - {en: [haemochromatosis, hemochromatosis], zh: [血鐵沉積症]}
  - {en: [phenylketonuria, pku], zh: [苯酮尿症]}
  - {en: [osteoporosis, osteopenia], zh: [骨質疏鬆, 骨鬆]}
  - {en: [hypothyroidism, underactive thyroid, "Hashimoto's"], zh: [甲狀腺低下, 甲狀腺功能低下, 橋本氏]}
  - {en: [hyperthyroidism, overactive thyroid, "Graves' disease"], zh: [甲狀腺亢進, 甲狀腺機能亢進, 甲亢]}
  - {en: [PCOS, polycystic ovary syndrome], zh: [多囊性卵巢]}
  - {en: [cancer], zh: [癌症]}
  - {en: [asthma], zh: [氣喘]}
  - {en: [COPD], zh: [肺阻塞]}
  - {en: [epilepsy], zh: [癲癇]}
  - {en: [rheumatoid arthritis], zh: [類風濕性關節炎]}
  - {en: [lupus], zh: [紅斑性狼瘡]}

# A condition's bare name, which groups.yaml leaves out because in a question it is only a topic.
groups:
  diabetes: {en: [diabetes, type 1 diabetes, type 2 diabetes, type 1, type 2, t1, t2], zh: [糖尿病]}
  breastfeeding: {en: [breastfeeding, breast feeding, nursing], zh: [哺乳, 餵母奶, 餵母乳, 親餵]}
  hypertension: {en: [blood pressure is high], zh: [血壓有點高, 血壓太高, 血壓很高, 血壓一直偏高, 血壓一直很高]}
  pregnant: {en: [due in January, due in February, due in March, due in April, due in May, due in June, due in July, due in August, due in September, due in October, due in November, due in December], zh: [有喜, 懷了, 預產期]}
  smoker: {en: [smoke], zh: []}

# Roundabout ways to say something of oneself. `said` is a whole clause in lower case, without its "I".
sayings:
  - said: |-
      (?:we(?:'?re| are)) (?:expecting|pregnant|having a baby)(?: (?:a baby|a boy|a girl|twins|again|our \w+(?: baby| child)?|in \w+))*
      |(?:have )?(?:a )?baby (?:\S+ )?(?:is )?on the way|肚子[裡裏]?有了?[一個]*(?:小?寶寶|小孩|孩子)了?
    means: am pregnant
    of_a_couple: true
  - said: |-
      (?:am )?(?:having a baby|expecting (?:a baby|a boy|a girl|twins)|with child|knocked up|due in (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*)
      |(?:have |got |had )+a positive pregnancy test(?: yesterday)?|(?:my )?pregnancy test (?:is|came back) positive
      |(?:今天|昨天|剛)*驗(?:孕棒?|到|出)+[是有]?[兩二2]條線了?|有寶寶了|懷(?:的是|了)?(?:雙胞胎|[男女]寶|第[一二三]胎)
    means: am pregnant
  - said: |-
      (?:am )?(\d+) ?(?:weeks?|wks?) (?:preg\w*|along)(?: with (?:twins|an? \w+|my \w+))?
    means: am \1 weeks pregnant
  - said: |-
      (?:am )?(?:exclusively (?:pumping|breastfeeding|nursing)|pumping(?: for my \w+)?|ebf|chestfeeding)|(?:目前|現在|還|是|在)*全?(?:母[奶乳])?(?:全母[奶乳]|親餵|擠母?奶|(?<=在)餵奶)中?
    means: am breastfeeding
  - said: |-
      (?:go (?:to|for)|get|do|need|attend) (?:ha?emo)?dialysis(?! (?:to|with my|for my|nurs|train)).*|(?:每|固定|[週周一二三四五六天次都要去在])+洗腎(?:[一二兩三四\d]次)?
    means: am on dialysis
  - said: |-
      的?腎臟?功能只?剩下?(?:[一二兩三四五]成|[1-5]?\d ?%).{0,2}
    means: have kidney disease
  - said: |-
      的?腎臟?(?:功能)?(?:一直|有點|比較)*(?:不太?好|不是很好|不佳|很?差)
    means: have kidney disease
  - said: |-
      (?:my )?(blood pressure|bp|cholesterol|triglycerides|uric acid) (?:is|are|runs?|came back|tends to be|has been) (?:a (?:bit|little) |too |very |kinda |always )?high
    means: have high \1
  - said: |-
      (?:[健體]檢)?的?(尿酸|膽固醇|血脂|血糖|血壓)(?:一直|有點|比較|都)*(?:有點|比較|太|很|過)偏?高
    means: 有\1偏高
  - said: |-
      (?:my )?thyroid is (underactive|overactive)
    means: have \1 thyroid
  - said: |-
      (?:only have|have only|have|was born with(?: only)?) (?:one|1|a single) kidney(?: left)?|donated a kidney.*|(?:have )?had (?:a|one) kidney removed.*
      |(?:天生)?只[有剩]下?[一1][顆個]腎臟?|(?:捐|切除|摘除|拿掉)[過了]?[一1][顆個]腎臟?
    means: have a single kidney
  - said: |-
      (?:am )?(?:recovering|in recovery|recovered) from an ed|(?:have|struggle with) an ed
    means: have an eating disorder
  - said: |-
      (?:am )?(?:a )?(?:t[12]|type [12]) diabetic
    means: have diabetes
  - said: |-
      (?:carry|have|need) an? epi ?pen (?:for|because of) (?!my (?![\w ]+ allergy))(?!h[ie][mr]|emerg|when|work)(?:my )?(.+?)(?: allergy)?
    means: am allergic to \1
  - said: |-
      (?:(?:severe|serious|bad) )?((?:tree )?\w+) allergy here
    means: am allergic to \1
  - said: |-
      (?:severe|serious|life[- ]threatening) ((?:tree )?\w+) allergy
    means: am allergic to \1
  - said: |-
      (?:can'?t|cannot|don'?t) (?:do|touch|tolerate|handle|digest) (dairy|gluten|lactose|milk|soy|wheat|eggs|pork|red meat|meat|seafood|shellfish|caffeine|alcohol)
    means: avoid \1
  - said: |-
      no (dairy|gluten|pork|beef|red meat|meat|seafood|shellfish) for me
    means: avoid \1
  - said: |-
      (?:keep|eat|only eat|eat only|am|follow an?) halal(?: food| diet| only)?
    means: avoid pork or alcohol
  - said: |-
      (?:只?吃|遵守)清真(?:的|食[物品]|飲食)?
    means: avoid pork or alcohol
  - said: |-
      (?:keep|eat|only eat|eat only|am|follow a) kosher(?: food| diet| only)?
    means: avoid pork or shellfish
  - said: |-
      am (?:a )?pesc[ae]tarian
    means: avoid meat
  - said: |-
      不[能可]以?碰(\w+)
    means: 不能吃\1
  - said: |-
      am (?:an? (?:freshman|sophomore|junior|senior) in high school|a high school (?:freshman|sophomore|junior|senior))
    means: am in high school
  - said: |-
      (?:turn|am turning|will be|'ll be) 1[3-8] (?:next|this|in|on|soon|tomorrow)\b.*
    means: am under 18

# Patterns, in lower case. A medicine with a known interaction needs no entry here.
dialysis: dialysis|洗腎|透析
medicine: |-
  \w{3,}(?:pril|sartan|statin|olol|dipine|formin|gliptin|flozin|glutide|patide|prazole|thiazide|semide|xaban|cillin|mycin|azepam|oxetine|purinol|xostat|isolone|isone|thyroxine)\b
  |\b(?:insulin|aspirin|ibuprofen|glipizide|gliclazide|glimepiride|ozempic|wegovy|mounjaro|jardiance|eliquis|xarelto|plavix|clopidogrel|sertraline|escitalopram|lithium|digoxin|orlistat)\b
  |\b(?:antidepressants?|antibiotics?|diuretics?|steroids?|beta blockers?|phosphate binders?|birth control|the pill|chemo(?:therapy)?)\b
  |\w+ (?:medicines?|medications?|meds)\b|胰島素|阿斯匹靈|二甲雙胍|庫魯化|抗生素|類固醇|利尿劑|磷結合劑|瘦瘦針|\w{2}藥(?![膳燉材])
not_a_food: |-
  \b(?:pollen|dust|mites?|cats?|dogs?|pets?|grass|mou?ld|bees?|wasps?|stings?|latex|nickel|perfume|smoke|sun|seasonal|skin|drugs?|penicillin|sulfa|aspirin|ibuprofen|antibiotics?
  |exercise|work|mornings?|mondays?|people|gym|cardio|cooking|diets?|dieting|foods?|things?|stuff|children|kids|babies|sex|fun)\b|\w+cillin
  |花粉|[塵蟎貓狗鼻膚眼藥]|灰塵|天氣|季節|換季|乳膠|金屬|盤尼西林|青黴素|抗生素|阿斯匹靈|顯影劑|運動|上班|食物|東西|體質|氣管

# Places that are not a country's name or a time zone's city: a time zone, or a country's code.
places:
  US: [usa, us, america, the states, united states of america]
  GB: [uk, britain, england, scotland, wales, northern ireland]
  KR: [korea, 韓國]
  HK: [hong kong, 香港]
  MO: [macau, macao, 澳門]
  Asia/Taipei: [new taipei, taoyuan, hsinchu, taichung, tainan, kaohsiung, hualien, 新北, 基隆, 桃園, 新竹, 苗栗, 台中, 彰化, 南投, 雲林, 嘉義, 台南, 高雄, 屏東, 宜蘭, 花蓮, 台東, 澎湖, 金門]
  America/New_York: [nyc, boston, atlanta, miami, florida, ohio, new jersey, massachusetts, pennsylvania, virginia, eastern, est, edt, et, 美東]
  America/Chicago: [texas, houston, dallas, austin, illinois, minnesota, central, cdt, ct, 德州]
  America/Denver: [colorado, utah, mountain, mst, mdt]
  America/Los_Angeles: [california, san francisco, san diego, seattle, oregon, pacific, pst, pdt, pt, 加州, 舊金山, 西雅圖, 美西]
  Asia/Shanghai: [beijing, 北京]
  Europe/Berlin: [cet, cest]
