document: who_antenatal_care_2016
recommendations:
  - id: who-2016-pregnancy-healthy-eating
    topics: [healthy-diet, food-groups]
    point: pregnancy-diet
    page: 33
    applies_to: {groups: [pregnant]}
    title: {en: Healthy eating in pregnancy, zh: 孕期的健康飲食}
    text:
      en: In pregnancy, **eat a varied diet and stay active** to keep well and avoid gaining too much weight. Get enough energy, protein, vitamins and minerals from a mix of whole grains, beans, nuts, fish, meat, fruit, and green and orange vegetables.
      zh: 懷孕期間建議**飲食多樣化並保持活動**，以維持健康、避免體重增加過多。可從全穀、豆類、堅果、魚、肉、水果，以及綠色和橘色蔬菜，攝取足夠的熱量、蛋白質、維生素與礦物質。
    asked_as:
      en: [what should I eat while pregnant, healthy pregnancy diet, best foods when expecting a baby]
      zh: [懷孕要吃什麼, 孕婦飲食原則, 孕期怎麼吃才營養均衡]

  - id: who-2016-pregnancy-exercise
    topics: [physical-activity]
    point: pregnancy-exercise
    page: 33
    also_pages: [98]
    applies_to: {groups: [pregnant]}
    title: {en: Exercise in pregnancy, zh: 孕期運動}
    text:
      en: "**Keep active throughout pregnancy** with both aerobic and strength exercise, aiming to stay fit rather than to peak or compete. Pick activities with little risk of falling or injuring the baby. Regular exercise also helps prevent excess weight gain and low back or pelvic pain."
      zh: 建議**整個孕期都保持運動**，有氧和肌力運動都做，目標是維持體能，而不是追求巔峰或比賽。請選擇不易跌倒、不易傷到胎兒的活動。規律運動也有助預防體重增加過多，以及下背痛和骨盆痛。
    asked_as:
      en: [can I work out while pregnant, what exercise is safe in pregnancy, is strength training OK when expecting]
      zh: [懷孕可以運動嗎, 孕婦適合做什麼運動, 孕期可以重訓或做有氧嗎]

  - id: who-2016-pregnancy-weight-gain
    topics: [pregnancy-weight-gain, body-weight]
    point: pregnancy-weight-gain
    page: 33
    applies_to: {groups: [pregnant]}
    title: {en: Weight gain in pregnancy, zh: 孕期體重增加目標}
    text:
      en: With a normal BMI (18.5–24.9) before pregnancy, aim to gain **11.5–16 kg**. The aim is 12.5–18 kg if you were underweight (BMI under 18.5), 7–11.5 kg if overweight (25–29.9) and 5–9 kg with obesity (over 30). Most comes after week 20. These are Institute of Medicine ranges; what is normal varies by region.
      zh: 孕前 BMI 正常（18.5–24.9）的人，整個孕期以增加 **11.5–16 公斤**為目標；過輕（BMI 低於 18.5）為 12.5–18 公斤，過重（25–29.9）為 7–11.5 公斤，肥胖（高於 30）為 5–9 公斤。體重多在第 20 週後增加。這是美國醫學研究院的分類，正常範圍會因地區而異。
    asked_as:
      en: [how much weight should I gain in pregnancy, how many kilos can I put on while pregnant, gestational weight gain by BMI, I was overweight before getting pregnant]
      zh: [懷孕可以胖幾公斤, 孕期體重應該增加多少, 孕前過重懷孕要增重多少, 孕婦體重控制標準]

  - id: who-2016-pregnancy-diet-exercise-benefits
    kind: finding
    topics: [pregnancy-weight-gain, physical-activity, gestational-diabetes]
    point: pregnancy-lifestyle-benefits
    page: 34
    applies_to: {groups: [pregnant]}
    title: {en: What diet and exercise achieve in pregnancy, zh: 孕期飲食與運動的效果}
    text:
      en: In trials, diet or exercise programmes in pregnancy **cut the risk of excess weight gain by about 20%**. They probably also help prevent high blood pressure and very large babies, and may lower the risk of gestational diabetes, but make little or no difference to pre-eclampsia.
      zh: 試驗顯示，孕期的飲食或運動介入可讓**體重增加過多的風險降低約 20%**；也很可能有助預防妊娠高血壓與巨嬰，並可能降低妊娠糖尿病的風險，但對子癲前症幾乎沒有影響。
    derived: {"20": relative risk 0.80 as a percentage reduction}
    asked_as:
      en: [can diet and exercise prevent gestational diabetes, benefits of eating well and exercising in pregnancy, how to avoid a very big baby]
      zh: [飲食和運動能預防妊娠糖尿病嗎, 孕期控制飲食和運動有什麼好處, 怎麼避免胎兒過大]

  - id: who-2016-pregnancy-energy-protein-education
    topics: [energy, protein, malnutrition]
    point: pregnancy-undernutrition-education
    page: 36
    applies_to: {groups: [pregnant]}
    title: {en: Energy and protein where undernutrition is common, zh: 營養不足族群的孕期熱量與蛋白質}
    text:
      en: "Where undernutrition is common, pregnant women should be taught how to **eat more energy and protein each day**, to lower the risk of a low-birth-weight baby. This advice is specific to such populations: underweight in 20–39% of women counts as a high rate, and 40% or more as very high."
      zh: 在營養不足普遍的族群，建議教導孕婦**增加每天的熱量與蛋白質**，以降低新生兒體重過輕的風險。這項建議只針對這類族群：婦女過輕比例達 20–39% 屬於高，40% 以上屬於非常高。
    asked_as:
      en: [should undernourished pregnant women eat more, nutrition education to prevent low birth weight, what counts as an undernourished population]
      zh: [營養不良的孕婦要多吃嗎, 預防低出生體重的營養教育, 怎樣算是營養不足的族群]

  - id: who-2016-pregnancy-balanced-energy-protein
    topics: [protein, energy, supplements, malnutrition]
    point: balanced-energy-protein-pregnancy-supplement
    page: 38
    also_pages: [39]
    applies_to: {groups: [pregnant]}
    title: {en: Balanced energy and protein supplements in pregnancy, zh: 孕期均衡熱量與蛋白質補充品}
    text:
      en: Balanced energy and protein supplements (such as fortified drinks or biscuits) are recommended in pregnancy **only in undernourished populations**, to reduce stillbirths and babies born small for their dates. The advice is for whole communities rather than individual underweight women, and the risks for women with a high BMI are unknown.
      zh: 均衡的熱量與蛋白質補充品（如強化飲品、餅乾）**只建議用於營養不足族群**的孕婦，以減少死產和胎兒小於妊娠年齡。這是針對整個族群，而非個別過輕孕婦的建議；對 BMI 偏高者是否有風險仍不清楚。
    asked_as:
      en: [do pregnant women need nutrition supplement drinks, who should get balanced energy protein supplements, food supplements for undernourished pregnant women]
      zh: [孕婦需要喝營養補充飲品嗎, 誰需要均衡熱量蛋白質補充品, 營養不足地區的孕婦要補充什麼]

  - id: who-2016-pregnancy-high-protein
    topics: [protein, supplements]
    point: protein-pregnancy-supplement
    page: 40
    applies_to: {groups: [pregnant]}
    title: {en: High-protein supplements in pregnancy, zh: 孕期高蛋白補充品}
    text:
      en: High-protein supplements are **not recommended** as a way to improve pregnancy outcomes in undernourished populations, the group that was assessed. There is too little evidence of any benefit, and in the one trial more babies were born small for their dates.
      zh: 針對營養不足族群的評估結果是：**不建議**孕婦用高蛋白補充品來改善母嬰健康。有益的證據不足，而且在唯一的試驗中，小於妊娠年齡的新生兒反而增加。
    asked_as:
      en: [can I take protein powder while pregnant, are high-protein shakes good in pregnancy, whey protein to help the baby grow]
      zh: [懷孕可以喝高蛋白嗎, 孕婦需要補充蛋白粉嗎, 喝乳清蛋白可以養胎嗎]

  - id: who-2016-pregnancy-iron-daily
    topics: [iron, folate, supplements, anaemia]
    point: iron-pregnancy-supplement
    page: 41
    applies_to: {groups: [pregnant]}
    title: {en: Daily iron and folic acid in pregnancy, zh: 孕期每日補充鐵與葉酸}
    text:
      en: Pregnant women should take **30–60 mg of elemental iron** with 400 µg (0.4 mg) of folic acid every day. This helps prevent anaemia, serious infection after birth, low birth weight and preterm birth. Where at least 40% of pregnant women are anaemic, 60 mg is preferred.
      zh: 孕婦建議每天補充 **30–60 毫克元素鐵**和 400 微克（0.4 毫克）葉酸，以預防貧血、產褥期敗血症、新生兒體重過輕與早產。在孕婦貧血率達 40% 以上的地區，以 60 毫克為優先。
    amount: {min: 30, max: 60, unit: mg/day}
    asked_as:
      en: [how much iron should I take while pregnant, do I need iron tablets in pregnancy, which prenatal supplements should I take, iron and folic acid dose for pregnant women]
      zh: [懷孕要補多少鐵, 孕婦需要吃鐵劑嗎, 懷孕要吃哪些營養補充品, 孕婦要補什麼營養品, 孕期鐵和葉酸的劑量]

  - id: who-2016-pregnancy-folic-acid
    topics: [folate, supplements]
    point: folate-pregnancy-supplement
    page: 41
    applies_to: {groups: [pregnant, planning-pregnancy]}
    title: {en: Folic acid before and during pregnancy, zh: 備孕與孕期的葉酸}
    text:
      en: Take **400 µg (0.4 mg) of folic acid a day** in pregnancy, together with your daily iron. Start the folic acid as early as you can, **ideally before you conceive**, to prevent neural tube defects in the baby.
      zh: 懷孕期間建議**每天補充葉酸 400 微克**（0.4 毫克），並搭配每日的鐵劑。葉酸越早開始越好，**最好在受孕前**就補充，以預防胎兒神經管缺陷。
    amount: {min: 400, max: 400, unit: µg/day}
    asked_as:
      en: [how much folic acid do I need in pregnancy, when should I start folic acid, what to take when trying for a baby, how to prevent neural tube defects]
      zh: [懷孕葉酸要吃多少, 葉酸什麼時候開始吃, 備孕要補充什麼, 怎麼預防胎兒神經管缺陷]

  - id: who-2016-pregnancy-iron-salts
    kind: remark
    topics: [iron, supplements]
    point: elemental-iron-equivalents
    page: 41
    also_pages: [43]
    applies_to: {groups: [pregnant]}
    title: {en: Elemental iron in common iron tablets, zh: 常見鐵劑的元素鐵換算}
    text:
      en: Pregnancy iron doses mean elemental iron, not the weight of the iron salt. **60 mg of elemental iron** is 300 mg of ferrous sulfate heptahydrate, 180 mg of ferrous fumarate or 500 mg of ferrous gluconate. For 120 mg, double these.
      zh: 孕期鐵劑的劑量是指元素鐵，而不是鐵鹽的重量。**60 毫克元素鐵**相當於七水硫酸亞鐵 300 毫克、反丁烯二酸亞鐵（富馬酸亞鐵）180 毫克，或葡萄糖酸亞鐵 500 毫克；120 毫克則加倍。
    asked_as:
      en: [what is elemental iron, how much iron is in ferrous sulfate, convert ferrous fumarate or gluconate to elemental iron]
      zh: [元素鐵是什麼, 硫酸亞鐵含多少鐵, 葡萄糖酸亞鐵和富馬酸亞鐵怎麼換算]

  - id: who-2016-pregnancy-anaemia-treatment
    kind: remark
    topics: [anaemia, iron, supplements]
    point: pregnancy-anaemia-treatment
    page: 41
    also_pages: [43]
    applies_to: {groups: [pregnant]}
    title: {en: Iron for anaemia diagnosed in pregnancy, zh: 孕期確診貧血時的鐵劑}
    text:
      en: If anaemia is diagnosed in pregnancy, the dose rises to **120 mg of elemental iron a day**, with 400 µg of folic acid, until haemoglobin is back to at least 110 g/L (11 g/dL). You then return to the usual pregnancy dose so that it does not come back.
      zh: 孕期經診斷為貧血時，劑量提高為**每天 120 毫克元素鐵**，並搭配葉酸 400 微克，直到血紅素回到 110 g/L（11 g/dL）以上；之後改回一般孕期劑量，預防復發。
    derived: {"11": 110 g/L in g/dL}
    asked_as:
      en: [I am pregnant and anaemic so how much iron do I need, treating anaemia in pregnancy, iron dose for low haemoglobin while pregnant]
      zh: [懷孕貧血怎麼辦, 孕婦貧血鐵劑要吃多少, 孕期血紅素太低怎麼補]

  - id: who-2016-pregnancy-iron-weekly
    topics: [iron, folate, supplements]
    point: iron-pregnancy-weekly
    page: 43
    applies_to: {groups: [pregnant]}
    title: {en: Weekly iron and folic acid in pregnancy, zh: 孕期每週補充一次鐵與葉酸}
    text:
      en: If side-effects make daily iron unacceptable, and you live where under 20% of pregnant women are anaemic, an option is **120 mg of elemental iron once a week** with 2800 µg (2.8 mg) of folic acid. A blood test must first confirm that you are not anaemic.
      zh: 孕婦若因副作用無法每天吃鐵劑，且當地孕婦貧血率低於 20%，可改為**每週一次 120 毫克元素鐵**加葉酸 2800 微克（2.8 毫克）。開始前必須先驗血，確認沒有貧血。
    asked_as:
      en: [can I take iron once a week in pregnancy, iron tablets make me sick while pregnant, intermittent iron and folic acid dose, cannot tolerate daily iron]
      zh: [鐵劑可以一週吃一次嗎, 懷孕吃鐵劑很不舒服怎麼辦, 間歇性補鐵的劑量, 孕婦受不了鐵劑副作用]

  - id: who-2016-pregnancy-iron-side-effects
    kind: finding
    topics: [iron, supplements, constipation]
    point: iron-pregnancy-side-effects
    page: 42
    also_pages: [43, 44]
    applies_to: {groups: [pregnant]}
    title: {en: Side-effects of iron in pregnancy, zh: 孕期鐵劑的副作用}
    text:
      en: In pregnancy trials, daily iron probably made **little or no difference to side-effects** overall, and may not add to constipation, heartburn or nausea. Lower doses may be easier to take. Weekly iron probably causes less nausea than daily iron, but probably leaves more women anaemic near term.
      zh: 孕期試驗中，每天補鐵對整體副作用很可能**幾乎沒有影響**，也未必會增加便祕、胃灼熱或噁心；較低劑量可能比較好接受。每週補充很可能比每天補充少噁心，但接近足月時也很可能較常貧血。
    asked_as:
      en: [do iron pills cause constipation in pregnancy, side effects of prenatal iron, is weekly iron as good as daily]
      zh: [孕婦吃鐵劑會便祕嗎, 孕期鐵劑有什麼副作用, 每週補鐵和每天補鐵效果一樣嗎]

  - id: who-2016-pregnancy-calcium
    topics: [calcium, supplements, pre-eclampsia]
    point: calcium-pregnancy-supplement
    page: 45
    applies_to: {groups: [pregnant]}
    title: {en: Calcium supplements in pregnancy, zh: 孕期鈣補充劑}
    text:
      en: Where diets are low in calcium, pregnant women should take **1.5–2 g of elemental calcium a day** (1500–2000 mg) to lower the risk of pre-eclampsia. This dose is specific to such populations; calcium-rich local foods are encouraged too.
      zh: 在飲食鈣攝取偏低的族群，建議孕婦**每天補充 1.5–2 公克元素鈣**（1500–2000 毫克），以降低子癲前症的風險。這個劑量只針對這類族群；同時也鼓勵多吃當地富含鈣的食物。
    amount: {min: 1500, max: 2000, unit: mg/day}
    derived: {"1500": 1.5 g in mg, "2000": 2 g in mg}
    asked_as:
      en: [do I need calcium tablets while pregnant, calcium supplement dose in pregnancy, what can I take to prevent pre-eclampsia]
      zh: [懷孕需要吃鈣片嗎, 孕婦補鈣要補多少, 吃什麼可以預防子癲前症]

  - id: who-2016-pregnancy-calcium-timing
    kind: remark
    topics: [calcium, iron, supplements]
    point: calcium-iron-timing
    page: 45
    applies_to: {groups: [pregnant]}
    title: {en: How to take calcium and iron in pregnancy, zh: 孕期鈣片與鐵劑怎麼吃}
    text:
      en: In pregnancy, take calcium and iron supplements **several hours apart**, as they may interfere with each other. Split the daily calcium into 3 doses, ideally with meals. The best time to begin calcium is unclear; it can start at the first antenatal visit.
      zh: 孕期的鈣片和鐵劑最好**間隔數小時**，因為兩者可能互相干擾。一天的鈣量分成 3 次，最好隨餐吃。何時開始補鈣最好尚無明確證據，可從第一次產檢開始。
    asked_as:
      en: [can I take calcium and iron together, what time of day to take calcium tablets in pregnancy, when to start calcium in pregnancy]
      zh: [鈣片和鐵劑可以一起吃嗎, 孕婦鈣片什麼時候吃, 鈣和鐵要間隔多久, 懷孕幾週開始補鈣]

  - id: who-2016-pregnancy-calcium-effects
    kind: finding
    topics: [calcium, pre-eclampsia, supplements]
    point: calcium-pregnancy-effects
    page: 46
    applies_to: {groups: [pregnant]}
    title: {en: Benefits and safety of calcium in pregnancy, zh: 孕期補鈣的效益與安全性}
    text:
      en: Among pregnant women with low calcium intakes, supplements **lowered the risk of pre-eclampsia by 64%**. Doses of 1000 mg a day or more probably also reduce preterm birth. Trials found little or no difference in side-effects, and probably none in kidney stones.
      zh: 在鈣攝取偏低的孕婦中，補鈣可讓**子癲前症風險降低 64%**；每天 1000 毫克以上也很可能減少早產。試驗中副作用幾乎沒有差別，也很可能不會增加泌尿道結石。
    asked_as:
      en: [does calcium in pregnancy cause kidney stones, how well does calcium prevent pre-eclampsia, side effects of calcium tablets when pregnant]
      zh: [孕婦吃鈣片會結石嗎, 補鈣預防子癲前症的效果多大, 懷孕補鈣有副作用嗎]

  - id: who-2016-pregnancy-vitamin-a
    topics: [vitamin-a, supplements]
    point: vitamin-a-pregnancy-supplement
    page: 47
    applies_to: {groups: [pregnant]}
    title: {en: Vitamin A supplements in pregnancy, zh: 孕期維生素 A 補充劑}
    text:
      en: Vitamin A supplements are advised in pregnancy **only where deficiency is a severe public health problem**, and only to prevent night blindness. There, the dose is up to 10,000 IU a day or up to 25,000 IU a week. Elsewhere, rely on a balanced diet.
      zh: "**只有在維生素 A 缺乏屬嚴重公共衛生問題的地區**，才建議孕婦補充，目的僅是預防夜盲症；劑量為每天最多 10,000 IU，或每週最多 25,000 IU。其他地區從均衡飲食攝取即可。"
    asked_as:
      en: [should I take vitamin A while pregnant, vitamin A supplement dose in pregnancy, preventing night blindness in pregnancy]
      zh: [懷孕可以吃維生素 A 嗎, 孕婦需要補充維他命 A 嗎, 孕期怎麼預防夜盲症]

  - id: who-2016-pregnancy-vitamin-a-safety
    kind: remark
    topics: [vitamin-a, supplements]
    point: vitamin-a-pregnancy-safety
    page: 47
    applies_to: {groups: [pregnant, planning-pregnancy]}
    title: {en: Too much vitamin A in pregnancy, zh: 孕期維生素 A 過量}
    text:
      en: "In pregnancy, **avoid any single dose of vitamin A above 25,000 IU**: it might cause birth defects if taken 15–60 days after conception. Where diets already give over 8000 IU (2400 µg) a day, supplements bring no proven benefit, and the risk of harm rises above 10,000 IU."
      zh: 孕期**單次補充維生素 A 不要超過 25,000 IU**；若在受孕後第 15–60 天服用，可能造成胎兒畸形。平常每天攝取已超過 8000 IU（2400 微克）的族群，再補充沒有已證實的好處，超過 10,000 IU 時不良反應的風險還會上升。
    asked_as:
      en: [can too much vitamin A harm my baby, does retinol cause birth defects, how much vitamin A is unsafe in pregnancy]
      zh: [維生素 A 過量會傷害胎兒嗎, 維他命 A 會造成畸胎嗎, 孕婦維生素 A 多少算過量]

  - id: who-2016-vitamin-a-deficient-area
    kind: remark
    topics: [vitamin-a]
    point: vitamin-a-deficiency-significance
    page: 47
    applies_to: {groups: [pregnant]}
    title: {en: When vitamin A deficiency is a severe public health problem, zh: 維生素 A 缺乏何時算嚴重公衛問題}
    text:
      en: Vitamin A deficiency is a severe public health problem where **at least 5%** of women had night blindness in their latest pregnancy (a live birth in the past 3–5 years), or **at least 20%** of pregnant women have serum retinol under 0.70 µmol/L.
      zh: 符合任一項，維生素 A 缺乏就屬嚴重公共衛生問題：**5% 以上**的婦女在最近一次懷孕（過去 3–5 年內且為活產）曾有夜盲，或 **20% 以上**的孕婦血清視網醇低於 0.70 µmol/L。
    asked_as:
      en: [what counts as a vitamin A deficient area, serum retinol threshold for a population, night blindness prevalence criterion]
      zh: [怎樣算維生素 A 缺乏地區, 族群血清視網醇的判定標準, 夜盲盛行率多少算嚴重]

  - id: who-2016-pregnancy-zinc
    topics: [zinc, supplements]
    point: zinc-pregnancy-supplement
    page: 49
    applies_to: {groups: [pregnant]}
    title: {en: Zinc supplements in pregnancy, zh: 孕期鋅補充劑}
    text:
      en: Zinc supplements in pregnancy are advised **only within rigorous research**. Low-certainty evidence that they may reduce preterm birth needs further study.
      zh: 孕期補鋅**只建議在嚴謹的研究中進行**。補鋅可能減少早產的證據確定性低，仍需進一步研究。
    asked_as:
      en: [should I take zinc while pregnant, are zinc tablets recommended in pregnancy, does zinc prevent preterm birth]
      zh: [懷孕需要補鋅嗎, 孕婦可以吃鋅錠嗎, 補鋅能預防早產嗎]

  - id: who-2016-pregnancy-multiple-micronutrients
    topics: [multiple-micronutrients, supplements]
    point: multiple-micronutrients-pregnancy-supplement
    page: 50
    applies_to: {groups: [pregnant]}
    title: {en: Multivitamin and mineral supplements in pregnancy, zh: 孕期綜合維生素礦物質補充劑}
    text:
      en: "Multiple micronutrient supplements are **not recommended** for improving pregnancy outcomes: those with 13–15 nutrients show some benefit over iron and folic acid alone, but also some risk and gaps in the evidence. Countries with widespread deficiencies may still choose ones that contain iron and folic acid."
      zh: "**不建議**孕婦以多種微量營養素補充劑來改善母嬰健康：含 13–15 種營養素的配方雖比單用鐵加葉酸多一些好處，但也有部分風險，證據仍有缺口。營養缺乏普遍的國家仍可選用含鐵與葉酸的配方。"
    asked_as:
      en: [should I take a prenatal multivitamin, are multivitamins better than iron and folic acid in pregnancy, multiple micronutrient supplements MMS for pregnant women]
      zh: [懷孕需要吃綜合維他命嗎, 孕婦綜合維生素比鐵加葉酸好嗎, 孕期多種微量營養素補充劑建議]

  - id: who-2016-pregnancy-vitamin-b6
    topics: [vitamin-b6, supplements]
    point: vitamin-b6-pregnancy-supplement
    page: 52
    applies_to: {groups: [pregnant]}
    title: {en: Vitamin B6 supplements in pregnancy, zh: 孕期維生素 B6 補充劑}
    text:
      en: "Routine vitamin B6 supplements are **not recommended** for improving the health of mother or baby, as there is too little evidence on benefits and harms. Nausea is a separate matter: B6 probably gives some relief from it in pregnancy."
      zh: "**不建議**孕婦為了改善母嬰健康而常規補充維生素 B6，因為利弊的證據都不足。緩解噁心則另當別論：B6 很可能對孕期噁心有些幫助。"
    asked_as:
      en: [should I take vitamin B6 in pregnancy, do pregnant women need pyridoxine, is daily B6 good for the baby]
      zh: [懷孕需要補充維生素 B6 嗎, 孕婦可以每天吃 B6 嗎, 維他命 B6 對胎兒有幫助嗎]

  - id: who-2016-pregnancy-vitamins-e-c
    topics: [vitamin-e, vitamin-c, supplements, pre-eclampsia]
    point: vitamin-e-pregnancy-supplement
    page: 53
    applies_to: {groups: [pregnant]}
    title: {en: Vitamin E and C supplements in pregnancy, zh: 孕期維生素 E 與 C 補充劑}
    text:
      en: Taking vitamin E and C supplements in pregnancy is **not recommended**. Together they probably do little or nothing to prevent pre-eclampsia, and in trials they increased abdominal pain and waters breaking before labour at term.
      zh: "**不建議**孕婦補充維生素 E 加 C。兩者併用很可能無助於預防子癲前症，試驗中還增加了腹痛，以及足月時在產程開始前破水的情形。"
    asked_as:
      en: [should I take vitamin E while pregnant, do vitamins C and E prevent pre-eclampsia, antioxidant supplements in pregnancy]
      zh: [懷孕可以吃維生素 E 嗎, 維他命 C 和 E 能預防子癲前症嗎, 孕婦需要抗氧化補充品嗎]

  - id: who-2016-pregnancy-vitamin-c
    kind: remark
    topics: [vitamin-c, supplements, iron]
    point: vitamin-c-pregnancy-supplement
    page: 53
    applies_to: {groups: [pregnant]}
    title: {en: Vitamin C on its own in pregnancy, zh: 孕期單獨補充維生素 C}
    text:
      en: In pregnancy it is fairly easy to **get enough vitamin C from food**, and it helps you absorb iron. Supplements combining it with vitamin E are not recommended. Vitamin C alone may help stop waters breaking before labour, but that evidence is weak and needs more research.
      zh: 孕期**從食物就不難吃到足夠的維生素 C**，它也能幫助鐵吸收。不建議與維生素 E 合併補充；單獨補充維生素 C 可能有助預防早期破水，但證據薄弱，仍待研究。
    asked_as:
      en: [do I need vitamin C tablets while pregnant, does vitamin C help iron absorption in pregnancy, can vitamin C stop waters breaking early]
      zh: [孕婦需要吃維他命 C 嗎, 維生素 C 能幫助鐵劑吸收嗎, 維生素 C 可以預防早期破水嗎]

  - id: who-2016-pregnancy-vitamin-d
    topics: [vitamin-d, supplements]
    point: vitamin-d-pregnancy-supplement
    page: 54
    applies_to: {groups: [pregnant]}
    title: {en: Vitamin D supplements in pregnancy, zh: 孕期維生素 D 補充劑}
    text:
      en: Vitamin D supplements are **not recommended** in pregnancy as a way to improve the health of mother or baby. A healthy, balanced diet is encouraged instead.
      zh: "**不建議**孕婦為了改善母嬰健康而補充維生素 D，而是鼓勵健康、均衡的飲食。"
    asked_as:
      en: [should I take vitamin D while pregnant, do all pregnant women need vitamin D, is vitamin D3 recommended in pregnancy]
      zh: [懷孕需要補充維生素 D 嗎, 每個孕婦都要吃維他命 D 嗎, 孕期要不要吃 D3]

  - id: who-2016-pregnancy-vitamin-d-deficiency
    kind: remark
    topics: [vitamin-d, supplements]
    point: vitamin-d-pregnancy-deficiency
    page: 54
    applies_to: {groups: [pregnant]}
    title: {en: Vitamin D deficiency in pregnancy, zh: 孕期維生素 D 缺乏}
    text:
      en: Pregnant women with **documented** vitamin D deficiency may be given **200 IU (5 µg) a day**.
      zh: "**已證實**缺乏維生素 D 的孕婦，可以**每天補充 200 IU**（5 微克）。"
    amount: {min: 5, max: 5, unit: µg/day}
    asked_as:
      en: [pregnant and low in vitamin D, vitamin D dose for deficiency in pregnancy, how many IU if I am pregnant and get little sun]
      zh: [孕婦維生素 D 不足怎麼辦, 懷孕缺維他命 D 要補多少 IU, 孕婦很少曬太陽要補 D 嗎]

  - id: who-2016-pregnancy-sunlight
    kind: remark
    topics: [vitamin-d]
    point: vitamin-d-pregnancy-sunlight
    page: 54
    applies_to: {groups: [pregnant]}
    title: {en: Sunlight and vitamin D in pregnancy, zh: 孕期日曬與維生素 D}
    text:
      en: For pregnant women, **sunlight is the main source** of vitamin D. How long to spend in the sun is unknown and varies with skin, season, place and sunscreen.
      zh: 對孕婦來說，**陽光是維生素 D 最主要的來源**。需要曬多久並不確定，會因膚色、季節、地點與防曬而不同。
    asked_as:
      en: [how long should I be in the sun while pregnant, best source of vitamin D in pregnancy, does sunscreen affect vitamin D]
      zh: [孕婦要曬多久太陽, 孕期維生素 D 的最佳來源, 擦防曬會影響維生素 D 嗎]

  - id: who-2016-pregnancy-caffeine
    topics: [caffeine]
    point: caffeine-pregnancy
    page: 56
    applies_to: {groups: [pregnant]}
    title: {en: Caffeine in pregnancy, zh: 孕期咖啡因}
    text:
      en: "If you are pregnant and have **more than 300 mg of caffeine a day, cut down**, to lower the risk of losing the pregnancy or having a low-birth-weight baby. Count every source: coffee, tea, cola, energy drinks, chocolate and caffeine tablets."
      zh: 孕婦**每天咖啡因若超過 300 毫克，就應該減量**，以降低流產和新生兒體重過輕的風險。咖啡、茶、可樂、能量飲料、巧克力和咖啡因錠都要算進去。
    amount: {max: 300, unit: mg/day}
    asked_as:
      en: [can I drink coffee while pregnant, caffeine limit in pregnancy, does coffee cause miscarriage, is tea or cola OK when expecting]
      zh: [懷孕可以喝咖啡嗎, 孕婦一天咖啡因上限, 喝咖啡會流產嗎, 孕婦可以喝茶或奶茶嗎]

  - id: who-2016-caffeine-in-drinks
    kind: remark
    topics: [caffeine]
    point: caffeine-sources
    page: 56
    applies_to: {groups: [pregnant]}
    title: {en: How much caffeine is in drinks, zh: 飲料裡有多少咖啡因}
    text:
      en: A cup of instant coffee has **about 60 mg** of caffeine, while some shop-brewed coffees have **over 150 mg** a serving. Black or green tea, iced tea and cola usually have under 50 mg per 250 mL. Chocolate and some over-the-counter medicines also contain it.
      zh: 一杯即溶咖啡**約含 60 毫克**咖啡因，有些市售現煮咖啡一份就**超過 150 毫克**；紅茶、綠茶、冰茶和可樂每 250 毫升通常低於 50 毫克。巧克力和部分成藥也含咖啡因。
    asked_as:
      en: [how much caffeine is in a cup of coffee, caffeine content of green tea and cola, which foods and drinks contain caffeine]
      zh: [一杯咖啡有多少咖啡因, 綠茶紅茶可樂的咖啡因含量, 哪些食物含咖啡因]

  - id: who-2016-pregnancy-anaemia-test
    topics: [haemoglobin-measurement, anaemia]
    point: pregnancy-anaemia-test
    page: 59
    applies_to: {groups: [pregnant]}
    title: {en: Testing for anaemia in pregnancy, zh: 孕期貧血的檢驗方式}
    text:
      en: Anaemia in pregnancy is best diagnosed with a **full blood count**. Where that is not available, an on-site haemoglobin meter is preferred to the haemoglobin colour scale, which is less accurate.
      zh: 孕期貧血建議以**全血球計數**（CBC）診斷。無法做這項檢查時，現場使用血紅素測定儀，優於較不準確的血紅素比色卡。
    asked_as:
      en: [which test finds anaemia in pregnancy, what blood test for anaemia at antenatal visits, haemoglobinometer or colour scale]
      zh: [懷孕貧血要做什麼檢查, 產檢怎麼驗貧血, 血紅素測定儀和比色卡哪個好]

  - id: who-2016-gestational-diabetes-criteria
    topics: [gestational-diabetes]
    point: gestational-diabetes-criteria
    page: 66
    applies_to: {groups: [pregnant]}
    title: {en: Diagnosing gestational diabetes, zh: 妊娠糖尿病的診斷標準}
    text:
      en: "Gestational diabetes is diagnosed by any one of these plasma glucose results: **fasting 92–125 mg/dL** (5.1–6.9 mmol/L); 1 hour after a 75 g glucose drink, 180 mg/dL (10.0 mmol/L) or more; or at 2 hours, 153–199 mg/dL (8.5–11.0 mmol/L). Higher fasting or 2-hour values mean diabetes in pregnancy."
      zh: 血漿葡萄糖符合任一項即為妊娠糖尿病：**空腹 92–125 mg/dL**（5.1–6.9 mmol/L）；喝下 75 公克葡萄糖後 1 小時達 180 mg/dL（10.0 mmol/L）以上；或 2 小時為 153–199 mg/dL（8.5–11.0 mmol/L）。空腹或 2 小時的數值更高時，則屬孕期的顯性糖尿病。
    asked_as:
      en: [what blood sugar level means gestational diabetes, glucose tolerance test cutoffs in pregnancy, GDM diagnostic criteria OGTT]
      zh: [妊娠糖尿病的標準是多少, 喝糖水檢查血糖多少算過, 孕婦空腹血糖多少算高]

  - id: who-2016-diabetes-in-pregnancy
    kind: remark
    topics: [gestational-diabetes, diabetes]
    point: diabetes-in-pregnancy-criteria
    page: 66
    applies_to: {groups: [pregnant]}
    title: {en: Diabetes in pregnancy versus gestational diabetes, zh: 孕期顯性糖尿病與妊娠糖尿病的差別}
    text:
      en: Diabetes in pregnancy is more severe than gestational diabetes and, unlike it, **does not go away after the birth**. It means a fasting glucose of at least 126 mg/dL (7.0 mmol/L), or at least 200 mg/dL (11.1 mmol/L) either 2 hours after 75 g of glucose or at any time with symptoms.
      zh: 孕期的顯性糖尿病比妊娠糖尿病嚴重；妊娠糖尿病產後會緩解，它則**產後不會消失**。標準是空腹血糖達 126 mg/dL（7.0 mmol/L）以上，或喝下 75 公克葡萄糖後 2 小時、或有症狀時的隨機血糖達 200 mg/dL（11.1 mmol/L）以上。
    asked_as:
      en: [does gestational diabetes go away after birth, is it gestational diabetes or real diabetes, overt diabetes criteria in pregnancy]
      zh: [妊娠糖尿病生完會好嗎, 妊娠糖尿病和糖尿病有什麼不同, 孕期顯性糖尿病的標準]

  - id: who-2016-gestational-diabetes-care
    kind: remark
    topics: [gestational-diabetes]
    point: gestational-diabetes-care
    page: 66
    applies_to: {groups: [pregnant]}
    title: {en: Managing gestational diabetes, zh: 妊娠糖尿病的處理}
    text:
      en: Care for gestational diabetes usually starts with **nutrition counselling and exercise**, adding tablets or insulin if needed. Treatment lowers the risk of a very large baby, pre-eclampsia and the shoulders getting stuck at birth. You will need a referral and closer monitoring.
      zh: 妊娠糖尿病通常先從**營養諮詢與運動**著手，必要時再加上口服降血糖藥或胰島素。治療能降低巨嬰、子癲前症和肩難產的風險，並需要轉介與更密切的追蹤。
    asked_as:
      en: [I have gestational diabetes so what should I do, how to control high blood sugar in pregnancy, diet for gestational diabetes, risks of gestational diabetes to the baby]
      zh: [有妊娠糖尿病怎麼辦, 孕期血糖高怎麼控制, 妊娠糖尿病飲食怎麼調整, 妊娠糖尿病對胎兒的影響]

  - id: who-2016-gestational-diabetes-screening
    kind: remark
    topics: [gestational-diabetes]
    point: gestational-diabetes-screening
    page: 66
    applies_to: {groups: [pregnant]}
    title: {en: When gestational diabetes is tested for, zh: 妊娠糖尿病何時檢查}
    text:
      en: "Gestational diabetes is usually diagnosed at **24–28 weeks**, though this guideline does not say whether or how to screen for it. Some services test women with risk factors: a BMI over 30, past gestational diabetes or a very large baby, diabetes in the family, or a high-risk ethnic background."
      zh: 妊娠糖尿病通常在**第 24–28 週**診斷，但這份指引未建議是否篩檢或如何篩檢。有些地方依危險因子安排檢查：BMI 高於 30、曾有妊娠糖尿病或生過巨嬰、糖尿病家族史，或屬於高盛行族裔。
    asked_as:
      en: [when is the glucose test in pregnancy, who is at risk of gestational diabetes, should everyone be screened for GDM]
      zh: [懷孕幾週喝糖水, 誰容易得妊娠糖尿病, 每個孕婦都要做妊娠糖尿病篩檢嗎]

  - id: who-2016-pregnancy-alcohol
    topics: [alcohol]
    point: alcohol-pregnancy
    page: 68
    applies_to: {groups: [pregnant]}
    title: {en: Alcohol and drugs in pregnancy, zh: 孕期飲酒與物質使用}
    text:
      en: "**Alcohol and drugs can harm both you and your baby** in pregnancy. Your care team should ask about them early and at every visit, and offer anyone using them brief counselling to stop or cut down. Women who are dependent should be advised to stop, with medically supervised help where needed."
      zh: 孕期**飲酒或使用成癮物質可能傷害母親和胎兒**。醫護人員應及早並在每次產檢詢問，為所有仍在使用的孕婦提供簡短諮商，協助停用或減量；已成癮者應建議停用，必要時在醫療監督下戒治。
    asked_as:
      en: [can I drink alcohol while pregnant, is a glass of wine or beer OK in pregnancy, help to stop drinking or drugs when pregnant]
      zh: [懷孕可以喝酒嗎, 孕婦喝一點紅酒或啤酒有關係嗎, 懷孕了怎麼戒酒]

  - id: who-2016-pregnancy-tobacco
    topics: [smoking]
    point: smoking-pregnancy
    page: 67
    applies_to: {groups: [pregnant]}
    title: {en: Smoking and second-hand smoke in pregnancy, zh: 孕期吸菸與二手菸}
    text:
      en: Pregnant women who smoke or recently quit should be offered **advice and support to stop**. Your care team should ask about tobacco and second-hand smoke at every visit, and explain the risks to your partner and household so that there is less smoke at home.
      zh: 正在吸菸或剛戒菸的孕婦，都應獲得**戒菸建議與支持**。醫護人員應在每次產檢詢問吸菸與二手菸的情形，並向伴侶和同住家人說明風險，減少家中的二手菸。
    asked_as:
      en: [smoking while pregnant, my partner smokes and I am pregnant, help to quit cigarettes in pregnancy]
      zh: [懷孕可以抽菸嗎, 孕婦吸到二手菸怎麼辦, 懷孕了怎麼戒菸]

  - id: who-2016-pregnancy-nausea
    topics: [nausea, vitamin-b6]
    point: pregnancy-nausea
    page: 92
    applies_to: {groups: [pregnant]}
    title: {en: Morning sickness, zh: 孕吐與噁心}
    text:
      en: For nausea in early pregnancy, you can try **ginger, chamomile, vitamin B6 or acupuncture**, as you prefer; they are unlikely to harm you or the baby. It usually passes in the second half of pregnancy. If it stays distressing despite these, a doctor can supervise medicine.
      zh: 懷孕初期噁心，可依喜好試試**薑、洋甘菊、維生素 B6 或針灸**，這些方法不太可能傷害母親和胎兒。症狀通常在懷孕後半期緩解；若試過仍很難受，可在醫師監督下用藥。
    asked_as:
      en: [what helps morning sickness, is ginger tea OK for pregnancy nausea, I keep vomiting in early pregnancy, does B6 help nausea]
      zh: [孕吐怎麼辦, 害喜吃什麼可以緩解, 懷孕噁心想吐可以喝薑茶嗎, B6 可以止孕吐嗎]

  - id: who-2016-pregnancy-heartburn
    topics: [heartburn]
    point: pregnancy-heartburn
    page: 95
    applies_to: {groups: [pregnant]}
    title: {en: Heartburn in pregnancy, zh: 孕期胃灼熱}
    text:
      en: To ease heartburn in pregnancy, **avoid big, fatty meals** and alcohol, stop smoking, and raise the head of your bed. If it still troubles you, antacids at the recommended dose are an option; keep them at least 2 hours away from iron and folic acid.
      zh: 孕期胃灼熱（火燒心）時，請**避免大份量、油膩的餐點**和酒，戒菸，睡覺時把床頭墊高。若仍不舒服，可依建議劑量使用制酸劑，但要和鐵劑、葉酸間隔至少 2 小時。
    asked_as:
      en: [what helps heartburn in pregnancy, acid reflux while pregnant, can I take antacids when pregnant]
      zh: [懷孕火燒心怎麼辦, 孕婦胃食道逆流怎麼吃, 懷孕可以吃胃藥嗎]

  - id: who-2016-pregnancy-antacids-iron
    kind: remark
    topics: [iron, heartburn, folate]
    point: antacid-iron-timing
    page: 95
    applies_to: {groups: [pregnant]}
    title: {en: Antacids with iron and folic acid, zh: 制酸劑與鐵劑、葉酸的間隔}
    text:
      en: In pregnancy, leave **at least 2 hours** between an antacid and your iron and folic acid, because antacids can reduce how much you absorb.
      zh: 孕期服用制酸劑（胃藥），要和鐵劑、葉酸**間隔至少 2 小時**，因為制酸劑可能妨礙吸收。
    asked_as:
      en: [can I take antacids with iron tablets, how long between antacid and folic acid, do indigestion tablets block iron]
      zh: [胃藥和鐵劑可以一起吃嗎, 制酸劑和葉酸要隔多久, 胃乳會影響鐵吸收嗎]

  - id: who-2016-pregnancy-leg-cramps
    topics: [leg-cramps, magnesium, calcium]
    point: pregnancy-leg-cramps
    page: 96
    applies_to: {groups: [pregnant]}
    title: {en: Leg cramps in pregnancy, zh: 孕期腿抽筋}
    text:
      en: For leg cramps in pregnancy, you can try **magnesium or calcium**, or stretching, warmth and massage. Evidence for the minerals is weak, but the doses studied (for magnesium, 300–360 mg a day in divided doses) are unlikely to do harm. The non-drug options have no trial evidence.
      zh: 孕期腿抽筋可以試試**鎂或鈣**，或伸展、熱敷、按摩。鎂和鈣的證據不強，但研究所用的劑量（鎂為每天 300–360 毫克，分次服用）不太可能有害；非藥物的方法則沒有試驗證據。
    asked_as:
      en: [what helps leg cramps in pregnancy, can I take magnesium while pregnant, calf cramps at night when expecting]
      zh: [懷孕腳抽筋怎麼辦, 孕婦半夜小腿抽筋要補鈣嗎, 孕婦可以補充鎂嗎]

  - id: who-2016-pregnancy-constipation
    topics: [constipation, fibre, water]
    point: pregnancy-constipation
    page: 100
    applies_to: {groups: [pregnant]}
    title: {en: Constipation in pregnancy, zh: 孕期便祕}
    text:
      en: For constipation in pregnancy, first get **enough water and fibre** from vegetables, fruit, nuts and whole grains. If that does not work, try wheat bran or another fibre supplement. If it is still troublesome, occasional use of a poorly absorbed laxative may be considered.
      zh: 孕期便祕時，先攝取**足夠的水分和膳食纖維**，多吃蔬菜、水果、堅果和全穀。沒有改善可用麥麩或其他纖維補充品；若仍很困擾，可考慮間歇使用不易被人體吸收的緩瀉劑。
    asked_as:
      en: [what to eat for constipation in pregnancy, I am pregnant and cannot poo, are fibre supplements or laxatives OK when pregnant]
      zh: [懷孕便祕怎麼辦, 孕婦便秘排便不順吃什麼, 孕婦可以吃纖維粉或軟便劑嗎]
