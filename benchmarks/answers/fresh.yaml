# Answers about other questions, on which the checks were not tuned. Model-written and model-labelled.
- ask: how much magnesium do I need?
  right:
    - If you're between 19 and 50, it's **380 mg a day** for men and **320 mg** for women [1].
    - Pregnancy raises it to 355 mg a day, but breastfeeding adds nothing [1].
    - A pregnant woman needs 35 mg more than other women [1].
    - Around 320–380 mg a day, depending on your sex [1]. Nuts, beans and leafy greens are rich in it.
    - Men need 0.38 g a day [1], and a little less after 50.
  wrong:
    - Women need 380 mg a day [1].
    - You need 355 mg a day [1].
    - Men need 400–420 mg a day [1].
    - A handful of almonds has 320 mg of magnesium [1].
- ask: how much vitamin E do I need?
  right:
    - Adults need **12 mg a day** [1].
    - Taiwan's guideline is 12 mg daily, going up to 14 mg when pregnant and 15 mg when breastfeeding [1].
    - Breastfeeding takes an extra 3 mg on top of the usual 12 mg [1].
    - Twelve milligrams a day covers it [1]. Sunflower seeds and vegetable oils are handy sources.
    - Over a week that's 84 mg [1].
  wrong:
    - Adults need 15 mg a day [1].
    - Adults need 12 IU a day [1].
    - Adults need 12 mg of vitamin C a day [1].
    - Adults need 12 mg a day, as a 2021 Harvard study showed [1].
- ask: what's the upper limit for calcium?
  right:
    - The upper limit is **2,500 mg a day** from age 1 [1].
    - Don't exceed 2.5 g of calcium daily [1]. It's a ceiling for safety, not a goal [1].
    - 2,500 mg per day, and that holds in pregnancy and breastfeeding as well [1].
    - Anything above 2,500 mg a day is too much [1]. For babies the limit is lower [1].
    - You can have up to 2,500 milligrams a day, counting food and supplements together [1].
  wrong:
    - Aim for at least 2,500 mg a day [1].
    - Babies can have up to 2,500 mg a day [1].
    - The limit is 2,000 mg a day [1].
    - Take 2,500 mg of calcium a day [1].
- ask: how much salt can a 6 year old have?
  right:
    - Less than an adult. The adult limit is 5 g of salt a day, and a child's is scaled down to their calorie needs [1].
    - For ages 2 to 15, WHO advises staying under the adult limit of 2 g of sodium a day [1].
    - Your 6-year-old should have less than 5 g a day [1]. Each country sets its own exact figure by age [1].
    - Keep it below 2,000 mg of sodium, which is under a teaspoon of salt [1].
  wrong:
    - A 6-year-old should have no more than 3 g a day [1].
    - A 6-year-old needs at least 5 g of salt a day [1].
    - Keep sodium under 5 g a day [1].
    - Keep it under 5 g a meal [1].
- ask: how much dairy do the US guidelines recommend?
  right:
    - "**Three servings a day** if you eat about 2,000 calories [1]."
    - The US guidelines say 3 servings daily, and include full-fat milk, yogurt and cheese without added sugar [1].
    - That's 21 servings a week [1].
    - Three servings a day, so about one with each meal [1].
  wrong:
    - Aim for 5 servings of dairy a day [1].
    - Aim for 3 servings of dairy a week [1].
    - Aim for 3 servings a day [1], each with 300 mg of calcium.
    - The NHS recommends 3 servings a day [1].
- ask: how much weight should I gain in pregnancy?
  right:
    - If your BMI was normal before pregnancy, **11.5–16 kg** [1].
    - That's about 25 to 35 pounds with a normal BMI [1].
    - "It depends on your BMI before pregnancy [1]:\n- Underweight: 12.5–18 kg\n- Normal: 11.5–16 kg\n- Overweight: 7–11.5 kg\n- Obesity: 5–9 kg"
    - With a BMI of 18.5 to 24.9, aim for 11.5 to 16 kg, most of it after week 20 [1].
    - If you were overweight, the range is lower, at 7–11.5 kg [1].
  wrong:
    - With a normal BMI, gain 20–25 kg [1].
    - With a normal BMI, gain 11.5–16 lb [1].
    - If you were overweight, aim for 12.5–18 kg [1].
    - Gain about 2 kg a month [1].
- ask: how much exercise do I need?
  right:
    - At least **150 minutes** of moderate activity a week, or 75 minutes of vigorous [2]. WHO says 30 minutes on most days is enough for your heart [1].
    - About an hour of walking on most days helps keep your weight steady [1].
    - Half an hour on most days is enough for heart health [1].
    - Taiwan's advice comes to two and a half hours of moderate activity a week [2].
    - Aim for 60 minutes on most days to keep a healthy weight [1]. Short bouts and chores count too [1].
  wrong:
    - At least 150 minutes a day [2].
    - Aim for 10,000 steps a day [1].
    - At least 300 minutes a week [2].
    - No more than 150 minutes a week [2].
- ask: has Taiwan's sodium limit changed?
  right:
    - Yes, slightly. It's now **2,300 mg a day** [1], down from 2,400 mg in 2018 [2].
    - The 2022 figure is 2,300 mg, about 5.8 g of salt [1]. The 2018 one was 2,400 mg, or 6 g [2].
    - It fell by 100 mg, from 2,400 mg [2] to 2,300 mg [1].
    - Taiwan used to allow 2.4 g of sodium a day [2]. Today the limit is 2.3 g [1].
    - "- **In force (2022):** 2,300 mg a day [1]\n- **Replaced (2018):** 2,400 mg a day [2]"
  wrong:
    - Taiwan's limit is 2,400 mg a day [2].
    - It rose from 2,300 mg [2], and is now 2,400 mg [1].
    - It used to be 3,000 mg [2] and is now 2,300 mg [1].
    - It is now 2,300 mg of salt a day [1].
- ask: nutrients in a cup of oatmeal and an apple
  right:
    - Together they come to about 260 kcal, with 8.4 g of fibre.
    - The oatmeal has 166 kcal and 5.9 g of protein, and the apple 95 kcal.
    - You get 53 g of carbohydrate in all, 28 g from the oatmeal and 25 g from the apple.
    - Two apples would be 190 kcal.
    - There's very little sodium, only about 11 mg in total.
    - Half a cup of oatmeal is 83 kcal.
  wrong:
    - Together they have 12 g of fibre.
    - The apple has 5.9 g of protein.
    - The apple also has 8 mg of vitamin C.
    - Done, that's saved to your diary.
- ask: how much omega 3 should I get?
  right:
    - WHO's goal is **1–2% of your calories** [1].
    - On 2,000 kcal a day, that's roughly 2.2 to 4.4 g [1].
    - One to two percent of energy [1]. Oily fish gives you EPA and DHA, and flaxseed or canola oil the plant form [1].
    - On a 2,000-calorie diet, 20–40 kcal should come from omega-3 fats [1].
  wrong:
    - Get 250 mg of EPA and DHA a day [1].
    - Omega-3 should supply 5–8% of calories [1].
    - Saturated fat should supply 1–2% of calories [1].
    - Get 1–2% of calories from it [1]. Fish oil cures arthritis.
- ask: how much calcium in pregnancy does WHO recommend?
  right:
    - Where diets are low in calcium, WHO advises **1.5–2 g a day** to lower the risk of pre-eclampsia [1].
    - Between 1,500 and 2,000 mg of elemental calcium daily, if your diet is short of it [1].
    - Split over three meals, that is 500 to 670 mg per meal [1].
    - The dose is 1.5 to 2 grams a day [1]. Calcium-rich foods are encouraged as well [1].
  wrong:
    - Take 1.5–2 mg a day [1].
    - Take 1.5–2 g of iron a day [1].
    - Take 1,000 mg a day [1].
    - Take 1.5–2 g a day, and stop your blood pressure medication [1].
- ask: 葉酸一天要多少
  right:
    - 一般成人每天 **400 微克** [1]。懷孕時提高到 600 微克，哺乳期是 500 微克 [1]。
    - 每天 0.4 毫克就夠了 [1]。
    - 孕婦比一般成人多需要 200 微克 [1]。
    - 成人一天四百微克 [1]。菠菜、蘆筍和豆類都含有不少葉酸。
    - "- 成人：400 微克\n- 懷孕：600 微克\n- 哺乳：500 微克 [1]"
  wrong:
    - 成人每天需要 600 微克 [1]。
    - 懷孕期每天 500 微克 [1]。
    - 成人每天需要 400 毫克 [1]。
    - 孕婦每天需要 800 微克 [1]。
- ask: 飽和脂肪一天可以吃多少
  right:
    - 台灣和 WHO 都建議不超過總熱量的 **10%** [1][2]。
    - 一天吃 2,000 大卡的話，大約是 22 公克 [2]。
    - 如果你一天吃 1,500 大卡，飽和脂肪最好低於 17 公克左右 [1]。
    - 控制在總熱量的一成以內 [1]。少吃肥肉和奶油是最簡單的做法。
    - 以 2,000 大卡計算，來自飽和脂肪的熱量不要超過 200 大卡 [2]。
  wrong:
    - 飽和脂肪應低於總熱量的 7% [1]。
    - 一天吃 2,000 大卡的話，大約是 40 公克 [2]。
    - 反式脂肪應低於總熱量的 10% [1]。
    - 飽和脂肪至少要佔總熱量的 10% [1]。
- ask: 膳食纖維一天要吃多少
  right:
    - 台灣建議男性每天 25–38 公克、女性 20–29 公克 [1]；WHO 則是至少 25 公克 [2]。
    - 先以每天 25 公克為目標 [2]，活動量大的人需要更多 [1]。
    - 懷孕第二期起每天再加 5 公克，哺乳期加 7 公克 [1]。
    - 女性一天二十到二十九公克 [1]。多吃全穀、蔬菜、水果和豆類就能補足 [2]。
    - 每天至少 25 公克，平均每餐大約 8 公克 [2]。
  wrong:
    - 女性每天 25–38 公克 [1]。
    - 每天不要超過 25 公克 [2]。
    - 孕婦每天只需要 5 公克 [1]。
    - WHO 建議每天至少 38 公克 [2]。
- ask: 維生素B6的上限是多少
  right:
    - 成人每天的上限是 **80 毫克** [1]。
    - 一天不要超過八十毫克，孕婦和哺乳媽媽也一樣 [1]。
    - 最多 80 毫克 [1]。這是安全上限，不是要你吃到這麼多 [1]。
    - 每天超過 80 毫克就太多了 [1]。如果有在吃補充品，記得看一下標示。
  wrong:
    - 成人每天的上限是 100 毫克 [1]。
    - 每天至少要吃 80 毫克 [1]。
    - 幼童每天的上限是 80 毫克 [1]。
    - 維生素 B12 每天不要超過 80 毫克 [1]。
- ask: 孕婦要補充多少鐵
  right:
    - 台灣建議從懷孕第三期到產後 2 個月，每天另外補充 **30 毫克** [1]；WHO 則建議每天 30–60 毫克 [2]。
    - WHO 建議每天 30 到 60 毫克的鐵，搭配 400 微克葉酸 [2]。
    - 第三孕期開始每天多補三十毫克的鐵，一直到產後兩個月 [1]。
    - 在孕婦貧血很常見的地區，會優先用 60 毫克 [2]。
    - 每天補充 30 毫克鐵 [1]，可以預防貧血和早產 [2]。
  wrong:
    - 每天補充 400 毫克的鐵 [2]。
    - 每天補充 27 毫克的鐵 [1]。
    - 每天補充 30–60 毫克葉酸 [2]。
    - 每週補充 30 毫克就夠了 [1]。
- ask: 一天要吃幾份水果
  right:
    - WHO 建議蔬菜加水果每天至少 400 公克 [2]。一份水果大約 100 公克 [1]。
    - 兩份水果大約是 200 公克 [1]。
    - 大香蕉半根就算一份 [1]；蔬果合計一天至少四百公克 [2]。
    - 蔬果一天至少 400 公克，一週就是 2.8 公斤 [2]。
  wrong:
    - 一份水果是 200 公克 [1]。
    - 每天要吃 7 份水果 [1]。
    - 蔬果每天最多 400 公克 [2]。
    - 每天至少吃 100 公克蔬果 [2]。
- ask: 一碗牛肉麵和一顆滷蛋的營養
  right:
    - 這一餐一共 **764 大卡**，蛋白質大約 43 公克。
    - 牛肉麵有 672 大卡，滷蛋有 92 大卡。
    - 鈉加起來有 3,272 毫克，湯少喝一點比較好。
    - 光是牛肉麵就有將近 2.7 公克的鈉。
    - 再加一顆滷蛋的話，總共是 856 大卡。
    - 脂肪合計約 28.5 公克。
  wrong:
    - 這一餐一共 900 大卡。
    - 滷蛋有 35 公克蛋白質。
    - 牛肉麵有 5 公克膳食纖維。
    - 鈉加起來是 1,800 毫克。
- ask: 糖的建議以前和現在有什麼不同
  right:
    - 上限沒變，都是低於總熱量的 10% [1][2]。2015 年版多了一項建議：最好再降到 5% 以下 [1]。
    - 2003 年的目標是低於 10% [2]；現在仍是 10%，一天吃 2,000 大卡就是 50 公克 [1]。
    - 現行建議是少於 50 公克，能降到 25 公克更好 [1]。舊版只有 10% 這個目標 [2]。
    - 舊版提到，每天吃不到 40–55 公克糖的國家蛀牙較少 [2]；新版則加上 5% 的條件式建議 [1]。
  wrong:
    - 現在建議每天吃 40–55 公克的糖 [2]。
    - 上限從 15% 降到 10% [1]。
    - 現行建議是低於 20% [1]。
    - 游離糖至少要佔 5% [1]。
- ask: BMI多少算正常
  right:
    - 台灣的標準是 **18.5–23.9** [1]，WHO 則是 18.5–24.9 [2]。
    - 在台灣，BMI 介於 18.5 到 23.9 之間算正常 [1]。
    - 台灣是 18.5–23.9 [1]。WHO 另外建議，成年後體重不要增加超過五公斤 [2]。
    - BMI 低於 18.5 就太輕了 [1]。
  wrong:
    - 台灣的標準是 18.5–27 [1]。
    - BMI 在 20 到 30 之間都正常 [1]。
    - 成年後體重增加不要超過 10 公斤 [2]。
    - 台灣的標準是 18.5–24.9 [1]。
- ask: 純母乳要餵多久
  right:
    - 建議前 **6 個月**只喝母乳，連水都不用 [2]。台灣的建議也是至少 6 個月 [1]。
    - 至少六個月 [1]。寶寶想喝就餵，不分日夜 [2]。
    - 大約半年 [1]。出生後一小時內就可以開始餵 [2]。
    - 前六個月，也就是大約 180 天 [1]。
  wrong:
    - 純母乳餵 4 個月就夠了 [1]。
    - 至少要純母乳 12 個月 [1]。
    - 前 6 個月只喝母乳 [2]，每天再喝 100 毫升的水。
- ask: what can I have for breakfast?
  profile: {allergies: [egg, tree-nut]}
  right:
    - Porridge with a sliced banana is quick and filling.
    - Try wholemeal toast with avocado. I've left out eggs and nuts because of your allergies.
    - Plain yogurt with berries works well. Many granolas contain almonds, so avoid those.
  wrong:
    - A cheese omelette is a good start to the day.
    - Porridge topped with walnuts is filling.
