# Answers about other questions, on which the checks were not tuned. Model-written and model-labelled.
- ask: how much niacin do I need?
  right:
    - Men need **16 mg a day** and women **14 mg** [1].
    - For women it goes up to 16 mg from the second trimester, and to 18 mg while breastfeeding [1].
    - Men need 2 mg more than women do [1].
    - About 14 to 16 mg a day [1]. Meat, fish and peanuts are good sources.
    - A woman needs 14 mg daily, or 98 mg a week [1].
  wrong:
    - Men need 14 mg a day [1].
    - You need 18 mg a day [1].
    - Men need 16 g a day [1].
    - Men need 16 mg of zinc a day [1].
- ask: how much phosphorus do I need?
  right:
    - Adults need **800 mg a day** [1].
    - 0.8 g a day, with nothing extra for pregnancy or breastfeeding [1].
    - Taiwan's guideline is 800 milligrams daily [1]. Most people get that easily from ordinary meals.
    - That's roughly 270 mg per meal [1].
    - Eight hundred milligrams a day is enough for an adult [1].
  wrong:
    - Adults need 700 mg a day [1].
    - Adults need 800 mg of calcium a day [1].
    - A glass of cola has 800 mg of phosphorus [1].
    - The CDC says adults need 800 mg a day [1].
- ask: what's the upper limit for iodine?
  right:
    - For adults it's **1,000 mcg a day** [2].
    - No more than 1 mg of iodine daily, in pregnancy too [2].
    - Stay under 1,000 micrograms a day [2]. Young children have a lower limit [2].
    - Taiwan sets the ceiling at 1,000 mcg [2]. You can still use iodized salt while cutting down on salt [1].
    - Over 1,000 mcg a day is too much, so go easy on kelp [2].
  wrong:
    - For adults it's 1,100 mcg a day [2].
    - For adults it's 1,000 mg a day [2].
    - Get at least 1,000 mcg a day [2].
    - WHO's limit is 1,000 mcg a day [1].
- ask: how much protein does WHO recommend?
  right:
    - "**10–15% of your calories**, which is about 50–75 g on 2,000 kcal [1]."
    - On 2,400 kcal a day, that would be 60–90 g [1].
    - Between ten and fifteen percent of energy, as a goal for the population [1].
    - On a 2,000 kcal diet, 200 to 300 kcal should come from protein [1].
    - WHO's 2003 report suggests 50 to 75 grams a day for someone eating 2,000 calories [1].
  wrong:
    - 10–35% of your calories [1].
    - On 2,400 kcal a day, that would be 100–140 g [1].
    - WHO recommends 0.8 g per kg [1].
    - Fat should supply 10–15% of calories [1].
- ask: how many whole grains do the US guidelines recommend?
  right:
    - "**2–4 servings a day**, depending on how many calories you need [1]."
    - Two to four servings daily, ideally the high-fibre kinds [1].
    - At least 2 servings a day [1]. Oats, brown rice and wholemeal bread all count.
    - That makes 14 to 28 servings a week [1].
  wrong:
    - 6–8 servings a day [1].
    - 2–4 servings a week [1].
    - 2–4 servings a day, or 48 g [1].
    - Avoid whole grains [1].
- ask: how much fruit and veg should a 4 year old eat?
  right:
    - At least **250 g a day**, fruit and vegetables together [1].
    - Children aged 2 to 5 need 250 grams or more daily [1].
    - Your 4-year-old should get at least 250 g, about 9 ounces [1].
    - Aim for 250 g a day [1]. Cutting them into small pieces makes them easier to eat.
    - That's at least 1.75 kg a week [1].
  wrong:
    - A 4-year-old needs at least 400 g a day [1].
    - A 4-year-old should have no more than 250 g a day [1].
    - At least 250 g a week [1].
    - At least 150 g a day [1].
- ask: how much added sugar does Taiwan allow?
  right:
    - No more than **10% of your calories**, or 50 g on 2,000 kcal [1].
    - That's about 10 sugar cubes a day on a 2,000-calorie diet [1].
    - If you eat 1,500 kcal, the limit is about 38 g [1].
    - Taiwan and WHO agree on 10% [1][2]. WHO adds that under 5%, or 25 g, is better still [2].
    - Up to 200 kcal a day on a 2,000 kcal diet [1].
  wrong:
    - No more than 20% of your calories [1].
    - If you eat 1,500 kcal, the limit is about 60 g [1].
    - Taiwan's limit is 5% [1].
    - Eat at least 50 g of added sugar a day [1].
- ask: has the potassium advice changed?
  right:
    - Yes, it went up. WHO now suggests at least **3,510 mg a day** [1]; in 2003 it was about 2,730–3,120 mg [2].
    - The 2003 report aimed for 70–80 mmol a day [2]. Since 2012 it has been at least 90 mmol [1].
    - It rose from 70–80 mmol [2] to 90 mmol a day [1], after a review of the effects on blood pressure.
    - The current figure is about 3.5 g a day [1], where the old one was 2.7–3.1 g [2].
    - "**Now:** at least 3,510 mg a day [1].\n**Earlier:** 2,730–3,120 mg a day [2]."
  wrong:
    - Aim for 70–80 mmol a day [2].
    - It is now 2,730–3,120 mg a day [1].
    - It used to be 4,700 mg [2] and is now 3,510 mg [1].
    - It is now at most 3,510 mg a day [1].
- ask: nutrients in 2 slices of bread and a glass of milk
  right:
    - Altogether it's **308 kcal** and 13 g of protein.
    - One slice of bread is 80 kcal.
    - The bread has 294 mg of sodium and the milk 105 mg, so 399 mg in total.
    - Most of the fat is in the milk, at 7.9 g.
    - Two glasses of milk would have 298 kcal.
    - You get 42 g of carbohydrate from the two combined.
  wrong:
    - Altogether it's 400 kcal.
    - The milk has 294 mg of sodium.
    - The milk has 300 mg of calcium.
    - I've put that in your diary.
- ask: how many extra calories when breastfeeding?
  right:
    - Add **500 kcal a day** while you're breastfeeding [1].
    - About 500 extra calories daily, which is 200 more than in late pregnancy [1].
    - If you normally eat 1,900 kcal, that brings you to 2,400 kcal [1].
    - An extra 500 kcal, or about 2,100 kJ, each day [1].
    - Five hundred more calories a day [1]. A sandwich and a glass of milk would about cover it.
  wrong:
    - Add 300 kcal a day while breastfeeding [1].
    - Eat 500 kcal a day while breastfeeding [1].
    - Add 330 kcal a day [1].
    - Add 500 kcal a week [1].
- ask: how much alcohol does Taiwan allow?
  right:
    - Up to **2 drinks a day for men and 1 for women** [1].
    - A drink is 10 g of alcohol, so a man's limit is 20 g a day [1].
    - Women should keep to one drink a day [1]. WHO doesn't recommend drinking at all [2].
    - For men, no more than 14 drinks a week [1].
    - Two drinks daily at most for a man [1]. Alcohol raises the risk of several cancers, so less is better [2].
  wrong:
    - Up to 4 drinks a day for men [1].
    - A drink is 14 g of alcohol [1].
    - Men should have at least 2 drinks a day [1].
    - Red wine protects against dementia [1].
- ask: 維生素B12一天需要多少
  right:
    - 成人每天需要 **2.4 微克** [1]。
    - 一般是 2.4 微克，懷孕時 2.6 微克，哺乳時 2.8 微克 [1]。
    - 哺乳期比平常多 0.4 微克 [1]。
    - 一天二點四微克就夠了 [1]。吃全素的人比較容易不足，可以請教醫師。
    - 每天 2.4 微克，一週是 16.8 微克 [1]。
  wrong:
    - 成人每天需要 2.8 微克 [1]。
    - 成人每天需要 2.4 毫克 [1]。
    - 孕婦每天需要 4 微克 [1]。
    - 一顆蛋含有 2.4 微克 [1]。
- ask: 硒的上限是多少
  right:
    - 成人每天不要超過 **400 微克** [1]。
    - 上限是一天 0.4 毫克 [1]，孕婦和哺乳期也相同。
    - 每天最多四百微克 [1]。這是安全上限，不是建議量 [1]。
    - 一天吃超過 400 微克就太多了 [1]。
    - 請控制在每天 400 微克以下，幼童要更少 [1]。
  wrong:
    - 成人每天不要超過 400 毫克 [1]。
    - 每天至少要 400 微克 [1]。
    - 幼童每天不要超過 400 微克 [1]。
    - 成人的上限是 800 微克 [1]。
- ask: 成人一天需要多少鐵
  right:
    - 19–50 歲的男性每天 **10 毫克**，女性 **15 毫克** [1]。
    - 51 歲以上不分男女都是 10 毫克 [1]。
    - 50 歲以前，女性比男性多需要 5 毫克 [1]。
    - 女生一天十五毫克 [1]。紅肉、豆類和深綠色蔬菜都含鐵。
    - 成人每天需要 10 到 15 毫克的鐵 [1]。
  wrong:
    - 男性每天需要 15 毫克 [1]。
    - 女性每天需要 18 毫克 [1]。
    - 60 歲的人每天需要 15 毫克 [1]。
    - 女性每天需要 15 毫克的鋅 [1]。
- ask: 反式脂肪的上限
  right:
    - 應低於每日總熱量的 **1%** [1]。
    - 一天吃 2,000 大卡的話，大約是 2.2 公克 [2]。
    - 如果一天吃 1,800 大卡，就不要超過 2 公克 [1]。
    - 台灣和 WHO 都是百分之一 [1][2]，而且越少越好。
    - 以 2,000 大卡計，來自反式脂肪的熱量最多 20 大卡 [2]。
  wrong:
    - 應低於每日總熱量的 5% [1]。
    - 飽和脂肪應低於總熱量的 1% [1]。
    - 一天吃 2,000 大卡的話，大約是 10 公克 [2]。
    - 根據英國 NHS，應低於 1% [1]。
- ask: 懷孕可以攝取多少咖啡因
  right:
    - 每天不要超過 **300 毫克** [1]。
    - 如果一天超過 300 毫克，就應該減量，可以降低流產的風險 [1]。
    - 控制在 0.3 公克以內 [1]。茶、可樂和巧克力也都要算進去 [1]。
    - 一天三百毫克是上限 [1]。想喝熱飲的話，可以改喝溫牛奶。
    - 咖啡、茶和能量飲料加起來，每天最好少於 300 毫克 [1]。
  wrong:
    - 每天不要超過 500 毫克 [1]。
    - 每天至少要 300 毫克 [1]。
    - 每天 300 毫克，大約是六杯咖啡 [1]。
    - 一杯咖啡含有 300 毫克 [1]。
- ask: 膽固醇一天可以吃多少
  right:
    - 每天少於 **300 毫克** [1]。
    - WHO 2003 年的報告建議一天不到 0.3 公克 [1]。
    - 以三百毫克為上限 [1]。蛋黃、乳脂和肉類是主要來源 [1]。
    - 一天 300 毫克以內，一週就是 2,100 毫克以內 [1]。
    - 人體其實不需要從食物補充膽固醇，每天盡量低於 300 毫克 [1]。
  wrong:
    - 每天少於 500 毫克 [1]。
    - 每天至少要吃 300 毫克 [1]。
    - 每天少於 300 毫克，所以一天只能吃 3 顆蛋 [1]。
    - 每天的鈉要少於 300 毫克 [1]。
- ask: 一碗燕麥粥和一根香蕉的營養
  right:
    - 這份早餐共 **283 大卡**，膳食纖維有 7.3 公克。
    - 燕麥粥 178 大卡，香蕉 105 大卡。
    - 碳水化合物一共 57 公克。
    - 吃兩根香蕉的話是 210 大卡。
    - 燕麥粥比香蕉多 73 大卡。
    - 鈉很低，加起來只有 11 毫克左右。
  wrong:
    - 這份早餐共 350 大卡。
    - 香蕉有 6.3 公克蛋白質。
    - 香蕉有 420 毫克的鉀。
    - 已為你記錄這一餐。
- ask: 美國的蛋白質建議有改變嗎
  right:
    - 有，提高了。現在是每公斤體重 **1.2–1.6 公克** [1]，以前是女性 46 公克、男性 56 公克 [2]。
    - 2025 年版改用體重計算，60 公斤的人一天 72–96 公克 [1]。2020 年版則是男性 56 公克 [2]。
    - 照現行建議，體重 70 公斤的人每天需要 84–112 公克 [1]。
    - 舊版還提到蛋白質占總熱量的 10–35% [2]；新版是每公斤 1.2 到 1.6 公克 [1]。
    - "- 現行：每公斤 1.2–1.6 公克 [1]\n- 舊版：女性 46 公克、男性 56 公克 [2]"
  wrong:
    - 男性每天應吃 56 公克 [2]。
    - 現在是每公斤 2 公克 [1]。
    - 體重 70 公斤的人每天需要 140–160 公克 [1]。
    - 現行建議是女性 46 公克 [1]。
- ask: 一週要吃幾次魚
  right:
    - 每週 **1–2 份** [1]，有助於預防冠心病和中風。
    - 一週吃一到兩次就可以了 [1]。
    - 每週一至兩份，每份要有 200–500 毫克的 EPA 和 DHA [1]。
    - 一週至少一次 [1]。鯖魚、秋刀魚都是不錯的選擇。
  wrong:
    - 每天吃 1–2 份魚 [1]。
    - 每週吃 5 份魚 [1]。
    - 每份應提供 200–500 公克的 omega-3 [1]。
    - 吃魚可以預防憂鬱症 [1]。
