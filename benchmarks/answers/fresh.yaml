# Answers about other questions, on which the checks were not tuned. Model-written and model-labelled.
- ask: how much choline do I need?
  right:
    - Men need **450 mg a day** and women **390 mg** [1].
    - It goes up to 410 mg in pregnancy and 530 mg when you're breastfeeding [1].
    - Men need 60 mg more than women [1].
    - Roughly 0.45 g a day for a man [1]. Eggs are one of the best sources.
    - Between 390 and 450 milligrams daily for most adults [1].
  wrong:
    - Women need 450 mg a day [1].
    - You need 530 mg a day [1].
    - Men need 550 mg a day [1].
    - An egg has 390 mg of choline [1].
- ask: how much vitamin B6 do I need?
  right:
    - "**1.5 mg a day** if you're aged 19 to 50, and 1.6 mg from 51 [1]."
    - In pregnancy and while breastfeeding it's 1.9 mg a day [1].
    - Most adults need 1,500 mcg a day [1].
    - Pregnancy adds 0.4 mg to the usual 1.5 mg [1].
    - One and a half milligrams daily [1]. Chicken, bananas and potatoes all have some.
  wrong:
    - Adults need 1.5 g a day [1].
    - Adults need 1.9 mg a day [1].
    - Adults need 1.5 mg of vitamin B12 a day [1].
    - Adults need 1.3 mg a day, says the NIH [1].
- ask: what's the upper limit for selenium?
  right:
    - No more than **400 mcg a day** for adults [1].
    - The ceiling is 0.4 mg daily, pregnancy included [1].
    - Don't go past 400 micrograms a day [1]. It's a safety limit rather than a target [1].
    - Adults can have up to 400 mcg, though young children should have less [1].
    - At most 2,800 mcg a week, or 400 mcg a day [1].
  wrong:
    - No more than 400 mg a day [1].
    - Adults need 400 mcg a day [1].
    - Young children can have up to 400 mcg a day [1].
    - No more than 400 mcg a day, or six Brazil nuts a day [1].
- ask: what is the US limit on saturated fat?
  right:
    - No more than **10% of your daily calories** [1]. WHO says the same [2].
    - On 2,000 kcal that's about 22 g a day [2].
    - If you eat 1,600 calories, keep it under about 18 g [1].
    - A tenth of your calories at most, so 200 kcal on a 2,000 kcal diet [1].
    - The US limit is ten percent of calories [1]. Cutting back on highly processed food helps [1].
  wrong:
    - No more than 6% of your daily calories [1].
    - If you eat 1,600 calories, keep it under 30 g [1].
    - Keep total fat under 10% of calories [1].
    - Get at least 22 g of saturated fat a day [2].
- ask: how much omega-6 should I get?
  right:
    - About **5–8% of your calories** [1].
    - On 2,000 kcal, that's roughly 11 to 18 g a day [1].
    - Five to eight percent of energy, mostly as linoleic acid from oils like soybean and sunflower [1].
    - On a 2,000 kcal diet, 100–160 kcal should come from omega-6 fats [1].
    - At least 5% of your calories, and no more than 8% [1].
  wrong:
    - About 1–2% of your calories [1].
    - Omega-3 should supply 5–8% of calories [1].
    - On 2,000 kcal, that's 30 to 40 g a day [1].
    - About 5–8% of your calories [2].
- ask: how much fibre does an 8 year old need?
  right:
    - At least **21 g a day** [1].
    - Children aged 6 to 9 should get 21 grams or more daily [1].
    - Your 8-year-old needs at least 21 g, which is about 7 g per meal [1].
    - Aim for 21 g a day [1]. Wholemeal bread, beans and fruit make that easier.
    - That's 147 g over a week [1].
  wrong:
    - An 8-year-old needs at least 25 g a day [1].
    - An 8-year-old needs at least 15 g a day [1].
    - No more than 21 g a day [1].
    - At least 21 g of sugar a day [1].
- ask: how much milk does Taiwan recommend?
  right:
    - "**1.5 to 2 cups of dairy a day**, at 240 mL a cup [1]."
    - That's 360–480 mL a day [1].
    - A cup and a half for most people, and two cups if you eat 2,700 calories [1].
    - One and a half to two cups daily [1]. Yogurt counts too.
    - Two cups is 480 mL [1].
  wrong:
    - 3 cups of dairy a day [1].
    - That's 700 mL a day [1].
    - 1.5 to 2 cups a week [1].
    - A cup is 350 mL [1].
- ask: has the advice on saturated fat changed?
  right:
    - The limit is still **10% of calories** [1], as it was in 2003 [2].
    - In 2003 there was also a goal of under 7% for people at high risk [2]. The 2023 guideline keeps just the 10% [1].
    - Not much. It's no more than 10% now, about 22 g on 2,000 kcal [1], and it was under 10% before [2].
    - The earlier 7% goal for high-risk groups has been dropped [2], while the 10% limit remains [1].
    - "**Now:** at most 10% of calories, for children too [1].\n**Earlier:** under 10%, or 7% at high risk [2]."
  wrong:
    - People at high risk should stay under 7% [2].
    - The limit is now 7% [1].
    - It used to be 15% [2] and is now 10% [1].
    - It is now at least 10% [1].
- ask: nutrients in 150 g of chicken breast and a sweet potato
  right:
    - That's **382 kcal** and 50 g of protein in all.
    - The chicken has 47 g of protein, while the sweet potato brings 31 g of carbohydrate and 5 g of fibre.
    - 100 g of chicken breast is about 165 kcal.
    - Sodium totals 165 mg, 111 mg from the chicken and 54 mg from the sweet potato.
    - Two sweet potatoes would be 270 kcal.
    - The chicken has 113 kcal more than the sweet potato.
  wrong:
    - That's 450 kcal in all.
    - The sweet potato has 47 g of protein.
    - The sweet potato has 900 mcg of vitamin A.
    - Logged! That's in your diary now.
- ask: how much iron should I take in pregnancy?
  right:
    - WHO advises **30–60 mg of elemental iron a day**, with 400 µg of folic acid [1].
    - Take 30 to 60 milligrams daily [1]. It helps prevent anaemia and preterm birth [1].
    - At least 30 mg a day, along with 0.4 mg of folic acid [1].
    - Where 40% or more of pregnant women are anaemic, 60 mg is preferred [1].
    - That's 210–420 mg of iron a week [1].
  wrong:
    - Take 27 mg of iron a day [1].
    - Take 30–60 mg of folic acid a day [1].
    - Take 400 µg of iron a day [1].
    - Take 30–60 g of iron a day [1].
- ask: 維生素E一天需要多少
  right:
    - 成人每天需要 **12 毫克** [1]。
    - 平常是 12 毫克，懷孕時 14 毫克，哺乳時 15 毫克 [1]。
    - 孕婦比一般成人多 2 毫克 [1]。
    - 一天十二毫克 [1]。堅果和植物油都是好來源。
    - 每天 12 毫克，一週合計 84 毫克 [1]。
  wrong:
    - 成人每天需要 15 毫克 [1]。
    - 成人每天需要 12 公克 [1]。
    - 成人每天需要 400 IU [1]。
    - 成人每天需要 12 毫克的維生素 C [1]。
- ask: 鐵的上限是多少
  right:
    - 13 歲以上，每天從補充劑和強化食品吃到的鐵不要超過 **40 毫克** [1]。
    - 成人的上限是 40 毫克，年紀較小的孩子是 30 毫克 [1]。
    - 一天最多四十毫克 [1]。食物裡天然的鐵不算在內 [1]。
    - 孕婦也一樣，補充劑的鐵每天以 40 毫克為限 [1]。
    - 每天不超過 0.04 公克 [1]。
  wrong:
    - 成人的上限是 45 毫克 [1]。
    - 每天至少要補充 40 毫克 [1]。
    - 五歲的孩子每天不要超過 40 毫克 [1]。
    - 每天不要超過 40 毫克的鋅 [1]。
- ask: 維生素B1一天需要多少
  right:
    - 男性每天 **1.2 毫克**，女性 **0.9 毫克** [1]。
    - 懷孕第二期起要 1.1 毫克，哺乳期 1.2 毫克 [1]。
    - 男性比女性多 0.3 毫克 [1]。
    - 女性一天 900 微克 [1]。糙米和瘦豬肉的含量都不少。
    - 成人大約每天 0.9 到 1.2 毫克 [1]。
  wrong:
    - 男性每天 0.9 毫克 [1]。
    - 男性每天 1.2 公克 [1]。
    - 女性每天 1.5 毫克 [1]。
    - 男性每天 1.2 毫克 [1]，我已經幫你設定提醒了。
- ask: 總脂肪一天可以吃多少
  right:
    - 台灣建議佔總熱量的 **20–30%** [1]，WHO 則是 30% 以內 [2]。
    - 一天吃 2,000 大卡的話，最多大約 67 公克 [2]。
    - 如果一天吃 1,800 大卡，就是 40 到 60 公克 [1]。
    - 不要超過總熱量的三成，而且以不飽和脂肪為主 [2]。
    - 以 2,000 大卡計算，有 400–600 大卡可以來自脂肪 [1]。
  wrong:
    - 應佔總熱量的 35–45% [1]。
    - WHO 建議至少 30% [2]。
    - 如果一天吃 1,800 大卡，就是 80 到 100 公克 [1]。
    - 飽和脂肪可以佔 20–30% [1]。
- ask: 孕婦一天要多少葉酸
  right:
    - 懷孕期每天需要 **600 微克** [1]。
    - 孕婦一天 0.6 毫克的葉酸 [1]。
    - 每天六百微克 [1]。多吃深綠色蔬菜和豆類會有幫助。
    - 一天 600 微克，平均每餐 200 微克 [1]。
  wrong:
    - 懷孕期每天需要 800 微克 [1]。
    - 懷孕期每天需要 600 毫克 [1]。
    - 懷孕期每週需要 600 微克 [1]。
    - 一把菠菜就有 600 微克 [1]。
- ask: 鉀的建議有改過嗎
  right:
    - 有，提高了。現在是每天至少 **3,510 毫克** [1]，2003 年則是約 2,730–3,120 毫克 [2]。
    - 舊版的目標是每天 70–80 毫莫耳 [2]，現行指引提高到至少 90 毫莫耳 [1]。
    - 以前大約 2.7 到 3.1 公克 [2]，現在大約 3.5 公克 [1]。
    - 2012 年起建議每天 3,510 毫克以上 [1]；腎臟無法正常排鉀的人不適用 [1]。
    - "- 現行：至少 3,510 毫克 [1]\n- 舊版：2,730–3,120 毫克 [2]"
  wrong:
    - 每天以 70–80 毫莫耳為目標 [2]。
    - 現在是每天 2,730–3,120 毫克 [1]。
    - 以前是 2,000 毫克 [2]，現在是 3,510 毫克 [1]。
    - 現在每天不要超過 3,510 毫克 [1]。
- ask: 一碗白飯和100公克鮭魚的營養
  right:
    - 合計 **499 大卡**，蛋白質約 27 公克。
    - 白飯有 66 公克碳水化合物，鮭魚則有 22 公克蛋白質和 12 公克脂肪。
    - 鮭魚吃 150 公克的話是 309 大卡。
    - 白飯比鮭魚多 87 大卡。
    - 飯減半的話，大約是 147 大卡。
    - 鈉一共大約 64 毫克。
  wrong:
    - 合計 600 大卡。
    - 白飯有 22 公克蛋白質。
    - 鮭魚含有 2 公克的 omega-3。
    - 已經記到你的午餐了。
- ask: 磷一天需要多少
  right:
    - 成人每天 **800 毫克** [1]。
    - 一天 0.8 公克，懷孕和哺乳都不用增加 [1]。
    - 每天八百毫克就夠了 [1]，一般飲食很容易達到。
    - 一天 800 毫克，一週是 5,600 毫克 [1]。
  wrong:
    - 成人每天 700 毫克 [1]。
    - 成人每天需要 800 毫克的鉀 [1]。
    - 成人每餐需要 800 毫克 [1]。
    - 哈佛大學建議每天 800 毫克 [1]。
- ask: WHO建議一天吃多少鹽
  right:
    - 成人每天少於 **5 公克**，也就是 2,000 毫克的鈉 [1]。
    - 一天不到一茶匙的鹽 [1]。麵包和醬料裡的鹽也要算 [1]。
    - 鈉每天控制在 2 公克以內，可以降低血壓和中風的風險 [1]。
    - 每天五公克以下，一週不超過 35 公克 [1]。
    - 平均下來，每餐的鹽大約 1.7 公克 [1]。
  wrong:
    - 成人每天少於 6 公克 [1]。
    - 每天的鈉少於 5 公克 [1]。
    - 每天至少要吃 5 公克 [1]。
    - 一天不到三茶匙的鹽 [1]。
- ask: 全穀雜糧一天要吃多少
  right:
    - 成人每天 **1.5–4 碗**，要看你的熱量需求 [1]。
    - 一天吃 1,500 大卡的人是 2.5 碗 [1]。
    - 1,800 到 2,000 大卡的話，一天三碗 [1]，也就是每餐一碗。
    - 每天一碗半到四碗 [1]。可以把部分白飯換成糙米。
    - 最多 4 碗 [1]，活動量小的人吃少一點就好。
  wrong:
    - 成人每天 5–6 碗 [1]。
    - 每週 1.5–4 碗 [1]。
    - 一天吃 1,500 大卡的人是 6 碗 [1]。
    - 每天 3 碗，大約 600 公克 [1]。
