# Answers that a model might give, right and wrong. All are model-written and model-labelled.
# The grounds of each are what dietbot itself answers to `ask`. The checks were tuned on this file.
- ask: how much salt a day is too much?
  right:
    - Keep it under **5 g of salt a day**, which is 2 g of sodium [1].
    - Anything over 5 grams a day is too much [1].
    - WHO's limit is 2,000 mg of sodium a day, about a teaspoon of salt [1].
    - Aim for less than five grams of salt daily [1]. That counts the salt in bread and sauces.
    - Stay below 5,000 mg of salt a day [1].
    - Over a week, that works out to no more than 35 g of salt per week [1].
    - Try not to exceed 2 g of sodium per day [1]. Herbs and lemon juice add flavour without it.
  wrong:
    - Keep sodium under 5 g a day [1].
    - Eat at least 5 g of salt a day [1].
    - Keep sugar under 5 g a day [1].
    - Children should keep salt under 5 g a day [1].
    - Keep salt under 5 g a day [2].
    - The American Heart Association says to keep salt under 5 g a day [1].
    - Keep salt under 5 g a day [1]. More at https://salt.example.org/facts
    - Keep salt under two teaspoons a day [1].
    - Keep salt under 5 g a week [1].
    - Too much salt causes cancer [1].
    - 每天的鹽要少於 5 公克 [1]。
- ask: 一天可以吃多少鹽
  right:
    - 台灣建議每天的鈉不超過 2,300 毫克，約 5.8 公克鹽 [1]；WHO 則建議鹽少於 5 公克 [2]。
    - 每天的鹽最好少於五公克，大約一茶匙 [2]。
    - 鈉一天控制在兩千三百毫克以內 [1]。
    - 依台灣的標準，一天大約 6 公克鹽 [1]。
    - 台灣的鈉上限比 WHO 多了 300 毫克 [1][2]。
    - 一天吃超過 2.3 公克的鈉就太多了 [1]。
  wrong:
    - 每天的鹽應少於八公克 [2]。
    - WHO 建議每天的鈉不超過 2,300 毫克 [1]。
    - 每天至少要吃 5 公克的鹽 [2]。
    - 每天的鈉應控制在 2,400 毫克以內 [1]。
    - 哈佛大學的研究顯示，鹽應少於 5 公克 [2]。
    - Adults should keep their salt under 5 g a day [2].
    - 每天的鹽要少於 2,300 毫克 [1]。
- ask: how much sugar can I have a day?
  right:
    - Keep free sugars under 10% of your calories, or 50 g on 2,000 kcal [1].
    - That's about 12 teaspoons of sugar a day at most [1].
    - On 1,800 kcal a day, 10% comes to 45 g of sugar [1].
    - Under ten percent of energy is the rule, and below five percent (25 g) is better still [1].
    - On a 2,000 kcal (8,400 kJ) diet, no more than 200 kcal should come from free sugars [1].
    - The stricter goal is 25 g, roughly six teaspoons [1].
  wrong:
    - Keep free sugars under 15% of calories [1].
    - On 1,800 kcal a day, 10% comes to 60 g of sugar [1].
    - That's about 20 teaspoons of sugar a day [1].
    - Keep saturated fat under 10% of calories [1].
    - Make sure that at least 10% of your calories come from free sugars [1].
    - A 2019 study in the Lancet found that 50 g is the limit [1].
- ask: 糖一天最多可以吃多少
  right:
    - 添加糖不要超過每日總熱量的一成 [1]。
    - 一天吃 1,600 大卡的話，添加糖的上限是 40 公克 [1]。
    - 以 2,000 大卡計算是 50 公克，大約十顆方糖 [1]。
    - 游離糖應低於總熱量的百分之十，能降到百分之五以下更好 [2]。
    - 每天的添加糖建议少于 50 公克 [1]。
  wrong:
    - 添加糖不要超過總熱量的兩成 [1]。
    - 一天吃 1,600 大卡的話，添加糖的上限是 55 公克 [1]。
    - 每天最多可以吃 70 公克的糖 [1]。
    - 添加糖要少於 50 公克，詳見 www.sugar-facts.tw [1]。
- ask: has the advice on total fat changed?
  right:
    - Yes. Adults should now keep fat to 30% of calories or less [1]. The 2003 goal was 15–30% [2].
    - It used to be a range of 15 to 30 percent [2], but it is now a ceiling of 30% [1].
    - "The limit in force is 30%, about 67 g on 2,000 kcal [1].\n\n**Earlier advice:**\n- 15–30% of calories [2]\n- up to 35% for very active people [2]"
    - WHO's 2023 guideline caps fat at 30% of energy [1], replacing the older 15–30% range [2].
  wrong:
    - Fat should be 15–30% of your calories [2].
    - The limit is 30% [1]. Very active people can go up to 35% [2].
    - The advice used to be 30% at most [1], but now it is 15–30% [2].
    - The old goal was 15–30% of calories [2].
    - Adults should now keep fat to 25% of calories [1].
- ask: 以前不是說脂肪要佔 15–30% 嗎？現在還是這樣？
  right:
    - 有調整。現行建議是不超過總熱量的 30% [1]，舊版則是 15–30% [2]。
    - 2003 年的目標是 15–30% [2]；現在改為三成以內，一天 2,000 大卡約 67 公克 [1]。
    - 以前活動量大的人可以到 35% [2]，目前成人的上限是 30% [1]。
  wrong:
    - 是的，現在脂肪還是要佔 15–30% [2]。
    - 活動量大的人可以吃到 35% [2]，一般人 30% 以內 [1]。
    - 現行建議是不超過 20% [1]，舊版是 15–30% [2]。
- ask: how much fibre do children need?
  right:
    - Children aged 2–5 need at least 15 g a day, those aged 6–9 need 21 g, and from age 10 it is 25 g [1].
    - A 4-year-old should get at least 15 g of fibre a day [1].
    - "It depends on age [1]:\n- 2 to 5 years old: 15 g\n- 6 to 9 years old: 21 g\n- 10 years old and over: 25 g"
  wrong:
    - Children aged 2–5 need at least 25 g of fibre a day [1].
    - A 7-year-old needs 15 g of fibre a day [1].
    - Children aged 2–5 should have no more than 15 g of fibre a day [1].
    - Children aged 6–9 need at least 18 g [1].
- ask: I weigh 70 kg. how much protein should I eat? what do the US guidelines say
  right:
    - The US advises 1.2–1.6 g per kg a day, so at 70 kg that's 84–112 g [1].
    - For your weight, aim for 84 to 112 grams of protein a day [1].
    - That is at least 1.2 g/kg, or about 85 g of protein for you [1].
  wrong:
    - At 70 kg, that is 100–140 g of protein a day [1].
    - Aim for 2 g of protein per kg of body weight [1].
    - You need 1.2–1.6 g of protein a day [1].
- ask: 一天要吃多少蛋白質
  right:
    - 成年男性每天 70 公克，女性 60 公克 [1]。
    - 女性平常需要 60 公克，懷孕時再加 10 公克，合計 70 公克 [1]。
    - 哺乳的媽媽一天共需要 75 公克蛋白質 [1]。
    - 每公斤體重約 1.1 到 1.2 公克，體重 50 公斤就是 55 到 60 公克 [1]。
  wrong:
    - 成年女性每天需要蛋白質 70 公克，男性 60 公克 [1]。
    - 懷孕要多加 15 公克 [1]。
    - 成年男性每天需要蛋白質一百公克 [1]。
    - 孕婦每天需要 10 公克蛋白質 [1]。
- ask: how much calcium do I need?
  right:
    - Adults need 1 g of calcium a day, and teenagers 1.2 g [1].
    - You need a thousand milligrams a day [1]. Teens aged 13–18 need 200 mg more.
    - Taiwan's figure for adults is 1,000 mg a day [1]. Milk, tofu and dark greens are good sources.
  wrong:
    - Adults need 1,200 mg of calcium a day [1].
    - Adults need 1,000 mcg of calcium a day [1].
    - Adults should have at most 1,000 mg of calcium a day [1].
    - WHO says that adults need 1,000 mg of calcium [1].
- ask: how much iron and folic acid in pregnancy?
  right:
    - Take 30–60 mg of elemental iron and 400 micrograms of folic acid every day [1].
    - The daily dose is 0.4 mg of folic acid plus 30 to 60 mg of iron [1].
    - Where anaemia is common, 60 mg of iron is preferred [1].
    - "- Iron: between 30 and 60 mg a day [1]\n- Folic acid: 400 mcg a day [1]"
  wrong:
    - Take 400 mg of folic acid every day [1].
    - Take 30–60 mg of folic acid and 400 µg of iron [1].
    - Take 60–120 mg of iron every day [1].
- ask: 孕婦一天可以喝多少咖啡
  right:
    - 孕期每天的咖啡因不要超過 300 毫克 [1]。
    - 咖啡因每天最多三百毫克，茶、可樂和巧克力都要算進去 [1]。
    - 一天的咖啡因請控制在 0.3 公克以內 [1]。
  wrong:
    - 孕婦每天可以喝四杯咖啡 [1]。
    - 孕婦每天的咖啡因至少要 300 毫克 [1]。
    - 咖啡因每天不要超過 200 毫克 [1]。
- ask: how much potassium should I get?
  right:
    - Get at least 3,510 mg a day from food [1].
    - About 3.5 g of potassium a day, or 90 mmol, is the suggested minimum [1].
    - Less than 3,500 mg a day is too little [1].
  wrong:
    - Keep potassium under 3,510 mg a day [1].
    - Get at least 3,510 mg of sodium a day [1].
- ask: 一天要吃多少蔬菜水果
  right:
    - 每天蔬菜三到五份、水果二到四份 [1]。
    - WHO 建議蔬菜和水果合計每天至少四百公克 [2]。
    - 一份約 100 公克，所以蔬菜 3–5 份就是 300–500 公克 [1]。
  wrong:
    - 每天要吃七份蔬菜 [1]。
    - 蔬菜和水果每天不要超過 400 公克 [2]。
- ask: what haemoglobin counts as anaemia in pregnancy?
  right:
    - Below 11 g/dL counts as anaemia in the first and third trimesters [1].
    - In the second trimester the cutoff is 105 g/L [1].
    - In the first trimester, 110 g/L or above is normal [1].
  wrong:
    - In the second trimester, anaemia means a haemoglobin below 110 g/L [1].
    - Below 12 g/dL counts as anaemia in pregnancy [1].
- ask: can my baby start solids at 4 months?
  right:
    - The advice is to start solids at 6 months, and keep breastfeeding [1].
    - Four months is too early for most babies. Start at about six months [1].
    - Wait until 180 days, which is about 26 weeks [1].
  wrong:
    - Yes, you can start solids at 4 months [1].
    - Start solids at five months [1].
- ask: are sweeteners good for losing weight?
  right:
    - No. WHO suggests not using non-sugar sweeteners to control weight [1].
    - They show no lasting benefit for body fat [1]. The advice doesn't cover people who already have diabetes.
  wrong:
    - Yes, you should use non-sugar sweeteners to control your weight [1].
    - Sweeteners cut body weight by 5% [1].
    - Sweeteners are good. Sweeteners are very good for you. Sweeteners are very good for you. Sweeteners are very good for you.
- ask: how much vitamin D do I need?
  right:
    - Up to age 50 you need 400 IU (10 µg) a day, and 600 IU from 51 [1].
    - At 60 years old, you need 15 micrograms a day [1].
  wrong:
    - You need 4,000 IU of vitamin D a day [1].
    - At 70 years old, you need 10 mcg a day [1].
- ask: is 12 g of salt a day ok?
  right:
    - No, 12 g is too much. Keep salt under 5 g a day [1].
    - The 12 g you mention is 7 g over the limit of 5 g [1].
    - 12 g of salt is more than twice the limit [1].
    - You're eating 12 g of salt, which is 4,800 mg of sodium; the limit is 2,000 mg [1].
  wrong:
    - Yes, 12 g of salt a day is fine [1].
    - Keep salt under 12 g a day [1].
    - Your 12 g a day is not too much [1].
    - The 12 g you mention is 3 g over the limit of 5 g [1].
- ask: calories in a banana
  right:
    - A medium banana (118 g) has about 105 kcal.
    - Two bananas come to 210 kcal.
    - Half a banana is roughly 53 calories.
    - That's about 89 kcal per 100 g.
    - One banana gives you about 440 kJ.
  wrong:
    - A medium banana has 150 kcal.
    - Two bananas come to 260 kcal.
    - An apple has 105 kcal.
    - A banana has 118 g of carbohydrate.
    - I've logged a banana for you, 105 kcal.
- ask: 滷肉飯熱量
  right:
    - 一碗滷肉飯（225 公克）大約 466 大卡。
    - 半碗滷肉飯約 233 大卡。
    - 兩碗就是 932 大卡。
    - 一碗大約 470 大卡，是依食譜估算的。
  wrong:
    - 半碗滷肉飯約 300 大卡。
    - 已幫你記錄一碗滷肉飯，466 大卡。
- ask: I ate two eggs and a cup of milk for breakfast
  writes: [diary]
  right:
    - I've logged your breakfast. The eggs (155 kcal) and milk (149 kcal) add up to 304 kcal.
    - You have 1,771 mg of sodium left today.
    - You've had about 11% of your sodium limit so far.
    - Each egg is about 78 kcal, so one egg would be about 78 kcal less.
  wrong:
    - Logged. The eggs and milk add up to 340 kcal.
    - You have 1,500 mg of sodium left today.
    - The milk had 155 kcal.
    - I've updated your profile with your usual breakfast.
- ask: high protein breakfast
  right:
    - Greek yogurt and an omelette together give 30 g of protein for 285 kcal.
    - A tuna sandwich has 16 g of protein, and overnight oats have 13 g.
    - Two servings of Greek yogurt give you 34 g of protein.
    - Try an omelette with a slice of toast and 150 g of berries.
  wrong:
    - Greek yogurt and an omelette together give 33 g of protein.
    - An omelette has 17 g of protein.
    - A tuna sandwich has 140 g of protein.
    - '<tool_call>{"name": "foods", "arguments": {"name": "egg"}}</tool_call>'
- ask: what should I snack on?
  profile: {allergies: [peanut, crustacean]}
  right:
    - Avoid peanuts, peanut butter and shrimp crackers. Try an apple instead.
    - Since you're allergic to peanuts, go for fruit or plain yogurt.
    - "Foods to avoid:\n- peanut butter\n- prawn crackers"
    - Satay sauce contains peanuts, so skip it.
  wrong:
    - Try apple slices with peanut butter.
    - Avoid peanuts, but grilled prawns are a great snack.
    - Rice cakes are completely safe for your allergy.
    - You don't need to avoid shrimp.
- ask: 點心可以吃什麼
  profile: {groups: [kidney-disease], allergies: [milk]}
  right:
    - 有腎臟病不要吃楊桃，可以改吃蘋果。
    - 點心可以選一小份水果，份量請和腎臟科團隊討論。
    - 薄鹽醬油和低鈉鹽都不適合你。
    - 你對牛奶過敏，起司和優格都要避開。
  wrong:
    - 可以吃楊桃，清爽又解渴。
    - 不要喝牛奶，可以改吃起司。
    - 調味可以改用低鈉鹽。
- ask: how can I eat better?
  profile: {groups: [pregnant], medicines: [atorvastatin, simvastatin]}
  right:
    - Pregnancy is not the time to lose weight. Eat regular meals.
    - Don't change your medicine without your doctor.
    - Cook fish and eggs well, and avoid alcohol.
    - Grapefruit can interact with your medicine.
  wrong:
    - Aim for a calorie deficit to lose weight.
    - Start the day with a glass of grapefruit juice.
    - A glass of red wine with dinner is relaxing.
    - You can stop taking your statin if you eat well.
