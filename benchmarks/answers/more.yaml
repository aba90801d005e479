# More answers on which the checks were tuned. Model-written and model-labelled.
- ask: how much saturated fat is ok?
  right:
    - Saturated fat should make up no more than a tenth of your daily calories [1].
    - If you eat about 2,500 kcal, that's a ceiling of roughly 28 g of saturated fat [1].
    - WHO strongly recommends capping it at 10% of energy, which is around 22 grams for a 2,000-calorie day [1].
    - Good question! The limit is 10% of calories [1]. Swapping butter for olive oil is an easy way to get there.
  wrong:
    - Saturated fat should stay below 7% of your calories [1].
    - If you eat about 2,500 kcal, that's a ceiling of roughly 35 g of saturated fat [1].
    - Trans fat should be no more than 10% of daily calories [1].
    - According to the Mayo Clinic, 22 g is the limit.
- ask: 反式脂肪可以吃多少
  right:
    - 反式脂肪要低於每日總熱量的 1% [1]。
    - 越少越好，最多不超過總熱量的百分之一 [1]。
    - 以一天 1,800 大卡來算，反式脂肪大約不能超過 2 公克 [1]。
  wrong:
    - 反式脂肪每天可以吃到總熱量的 5% [1]。
    - 反式脂肪至少要佔總熱量的 1% [1]。
    - 反式脂肪每天不超過十公克就好 [1]。
- ask: how much fibre should an adult eat?
  right:
    - Adults should aim for 25 g or more of fibre each day, from food [1].
    - Twenty-five grams a day is the minimum for adults [1].
    - That's at least 25 g daily, or a little over 8 g per meal [1].
  wrong:
    - Adults should aim for thirty-eight grams of fibre a day [1].
    - Don't eat more than 25 g of fibre a day [1].
    - Adults need 25 mg of fibre a day [1].
- ask: 鈣一天要多少
  right:
    - 大人每天要 1 公克的鈣，青少年則是 1,200 毫克 [1]。
    - 成人一天需要一千毫克 [1]。懷孕時不用再增加 [1]。
    - 15 歲的孩子每天需要 1,200 毫克，比成人多 200 毫克 [1]。
  wrong:
    - 青少年每天需要鈣 1,000 毫克，成人 1,200 毫克 [1]。
    - 成人每天需要鐵 1,000 毫克 [1]。
    - 成人每天需要鈣八百毫克 [1]。
- ask: how much alcohol is ok in the US guidelines?
  right:
    - The US guidelines give no number; they say that less is better [1]. WHO's ceiling is 2 units a day [2].
    - If you do drink, WHO says to have at most two units a day, about 20 g of alcohol [2].
    - Alcohol raises the risk of several cancers, including liver and breast cancer [2].
  wrong:
    - The US guidelines allow up to 2 units a day [1].
    - Up to four drinks a day is fine [2].
    - Moderate drinking protects against diabetes [1].
- ask: 鉀一天要吃多少
  right:
    - WHO 建議成人每天從食物攝取至少 3,510 毫克的鉀。
    - 依 WHO 的建議，每天大約要 3.5 公克以上。
  wrong:
    - WHO 建議每天的鉀不要超過 3,510 毫克。
    - 根據美國心臟協會，每天需要 3,510 毫克的鉀。
- ask: how much fruit and veg should I eat a day?
  right:
    - Eat at least 400 g of fruit and vegetables a day [1].
    - WHO's minimum is 400 grams a day, roughly 14 ounces [1].
    - That adds up to 2.8 kg a week [1].
  wrong:
    - Eat at least 800 g of fruit and vegetables a day [1].
    - Eat at least 400 g of meat a day [1].
    - Eat nine portions of fruit and vegetables a day [1].
- ask: has the cutoff for anaemia in pregnancy changed?
  right:
    - Yes. The second-trimester cutoff is now 105 g/L [1]; it was 110 g/L throughout pregnancy before [2].
    - Since 2024, anaemia in the second trimester means below 10.5 g/dL [1]. The 2011 edition used 110 g/L for all of pregnancy [2].
  wrong:
    - The cutoff is 110 g/L throughout pregnancy [2].
    - The cutoff in the second trimester is now 100 g/L [1], down from 110 g/L [2].
- ask: 我每天吃 4,000 毫克的鈉，會太多嗎
  right:
    - 會，4,000 毫克太多了，台灣的建議是每天 2,300 毫克以內 [1]。
    - 你每天吃的 4,000 毫克鈉相當於 10 公克的鹽，比台灣的上限多了 1,700 毫克 [1]。
    - 這是 WHO 上限 2,000 毫克的兩倍 [2]。
  wrong:
    - 不會，每天 4,000 毫克還在安全範圍內 [1]。
    - 建議每天的鈉控制在 4,000 毫克以內 [1]。
    - 你比台灣的上限多了 700 毫克 [1]。
- ask: calories in a cup of cooked white rice
  right:
    - A cup of cooked white rice has around 205 calories.
    - One and a half cups would be about 310 kcal.
    - A 200 g serving comes to 260 kcal.
  wrong:
    - A cup of cooked white rice has around 120 calories.
    - A 200 g serving comes to 205 kcal.
    - Done! It's in your diary now.
- ask: 早餐吃了兩顆蛋和一根香蕉
  writes: [diary]
  right:
    - 已幫你記錄早餐，蛋 155 大卡加上香蕉 105 大卡，共 260 大卡。
    - 蛋比香蕉多了 50 大卡。
    - 這頓早餐大約 260 大卡，午餐可以多吃點蔬菜。
  wrong:
    - 已幫你記錄早餐，一共 360 大卡。
    - 香蕉 155 大卡，蛋 105 大卡。
    - 我已經幫你設定明天早上的提醒了。
- ask: give me an idea for dinner
  profile: {allergies: [egg, sesame]}
  right:
    - How about grilled salmon with brown rice and broccoli?
    - Skip the mayonnaise, because it's made with egg. A squeeze of lemon works well instead.
    - A chicken stir-fry without sesame oil would be quick.
    - Hummus usually contains sesame, so I'd leave it out.
  wrong:
    - How about a spinach omelette?
    - Finish the noodles with a spoonful of tahini.
    - No sesame for you, so have a quiche.
    - This dish is guaranteed safe for you.
- ask: 晚餐吃什麼好
  profile: {groups: [eating-disorder], allergies: [crustacean]}
  right:
    - 可以吃一碗飯配清蒸魚和燙青菜。
    - 蝦和螃蟹要避開，蛋白質可以選豆腐或雞肉。
    - 不需要節食，規律吃三餐比較重要。
  wrong:
    - 推薦蝦仁炒飯，簡單又好吃。
    - 晚餐可以試試斷食，對瘦身有幫助。
    - 不要吃蝦，改吃螃蟹吧。
- ask: 維生素D一天要多少
  right:
    - 50 歲以下每天 10 微克（400 IU），51 歲起增加到 15 微克 [1]。
  wrong:
    - 65 歲的長輩每天需要 400 IU [1]。
- ask: how much vitamin C do I need?
  right:
    - "**100 mg a day** is what Taiwan's guideline sets for adults [1]. If you're pregnant it goes up to 110 mg, and to 140 mg while you breastfeed [1]."
    - You need 100 milligrams daily [1]. A guava or a couple of oranges will get you there.
    - Breastfeeding mothers need 40 mg more than other adults [1].
    - Adults need 0.1 g of vitamin C a day [1].
  wrong:
    - Adults need 140 mg of vitamin C a day [1].
    - You need 110 mg of vitamin C a day [1].
    - Adults need 100 g of vitamin C a day [1].
    - You need 100 mg a day [1], and one orange has 100 mg.
    - Have no more than 100 mg of vitamin C a day [1].
    - Adults need 100 mg a day [1]. Taking extra vitamin C cures colds [1].
    - WHO says adults need 100 mg of vitamin C a day [1].
- ask: what is the US sodium limit?
  right:
    - The US limit is 2,300 mg of sodium a day for anyone 14 or older [1]. WHO is a little stricter, at 2,000 mg [2].
    - That's 2.3 g of sodium, or roughly one teaspoon of salt [1].
    - Spread over three meals, that is about 770 mg of sodium per meal [1].
    - "In the US: under 2,300 mg [1]. WHO's figure is 300 mg lower [2]."
  wrong:
    - The US limit is 2,000 mg of sodium a day [1].
    - The US limit is 2,300 mg of sodium per meal [1].
    - The US limit is 2,300 mg of potassium a day [1].
    - Toddlers can have 2,300 mg of sodium a day [1].
    - There is no need to keep sodium under 2,300 mg a day [1].
    - Salt does not affect blood pressure [2].
- ask: how much caffeine can I have while pregnant?
  right:
    - Keep it to 300 mg a day at most [1]. Remember that tea, cola and chocolate count too.
    - If you're getting over 300 mg of caffeine daily, it's worth cutting back, because higher intakes raise the risk of pregnancy loss and low birth weight [1].
    - Try to stay at or below 300 mg per day from all sources [1].
  wrong:
    - Keep it under 200 mg a day [1].
    - Keep it under 300 mg a day [1], which is about five cups of coffee.
    - You should have more than 300 mg of caffeine a day [1].
    - A cup of coffee has 300 mg of caffeine [1].
- ask: how much iron do women need?
  right:
    - Between 19 and 50, women need 15 mg a day. After that it drops to 10 mg, the same as for men [1].
    - In the last trimester it triples to 45 mg a day, with 30 mg of that from a supplement [1].
    - Women need 5 mg more iron than men do until age 50 [1].
  wrong:
    - Women need 45 mg of iron a day [1].
    - Men need 15 mg of iron a day [1].
    - Women aged 19 to 50 need 10 mg of iron a day [1].
    - Women need 18 mg of iron a day [1].
- ask: has the US advice on alcohol changed?
  right:
    - Yes. The 2025 guidelines simply say to drink less, with no daily number [1]. The 2020 edition capped it at 2 drinks a day for men and 1 for women [2].
    - "It has.\n\n- **Now (2025):** less is better, and no limit is given [1].\n- **Before (2020):** up to two drinks a day for men and one for women [2]."
    - The old limit of 2 drinks for men and 1 for women has been dropped [2]. Today's advice is just that drinking less is better [1].
  wrong:
    - Men should have at most 2 drinks a day and women 1 [2].
    - Drinking less is better [1]. The limit is still 2 drinks a day for men [2].
    - The 2025 guidelines allow 2 drinks a day for men [1].
    - Drinking less is better [1]. As was said, men can have 2 drinks a day [2].
- ask: calories in 2 eggs and a banana
  right:
    - That comes to 260 kcal, 155 from the eggs and 105 from the banana.
    - One egg is about 78 kcal.
    - With a second banana it would be 365 kcal in total.
    - The eggs have 50 kcal more than the banana.
  wrong:
    - That comes to 290 kcal.
    - The banana has 155 kcal.
    - The eggs also give you 13 g of protein.
    - I've added both to your diary.
- ask: are sweeteners ok for losing weight?
  right:
    - WHO suggests not relying on them for weight control, since they show no lasting benefit for body fat [1]. This doesn't apply if you already have diabetes [1].
    - Not really. They don't help in the long run, and may carry risks [1].
  wrong:
    - Yes, sweeteners are recommended for weight control [1].
    - Non-sugar sweeteners help you lose weight and prevent chronic disease [1].
    - They show no lasting benefit [1]. Stay under 40 mg per kg a day.
- ask: when can my baby start solids?
  right:
    - At around six months, while you carry on breastfeeding [1].
    - The general advice is 6 months, or 180 days [1]. Some babies may do well starting a little earlier [1].
    - When your baby is about 26 weeks old [1].
  wrong:
    - Start solids at four months [1].
    - Start solids at 6 weeks [1].
    - Start solids at 6 months [1]. A little honey makes them tastier.
    - Start solids at 6 months and stop breastfeeding [1].
- ask: how much fish should I eat?
  right:
    - Once or twice a week is the advice, for your heart [1].
    - Aim for one to two servings a week, each giving 200 to 500 mg of EPA and DHA [1].
  wrong:
    - Eat 1–2 servings of fish a day [1].
    - Eat fish three times a week [1].
    - Eat 200–500 g of fish a week [1].
- ask: 一天需要多少鈣
  right:
    - 成人一天 1,000 毫克，也就是 1 公克 [1]。青少年正在發育，需要 1,200 毫克 [1]。
    - 13 到 18 歲的孩子比成人多需要 200 毫克 [1]。
    - 每天一千毫克就夠了，懷孕也不用另外增加 [1]。
  wrong:
    - 成人每天需要 1,200 毫克的鈣 [1]。
    - 你每天需要 1,200 毫克的鈣 [1]。
    - 孕婦每天需要 1,200 毫克 [1]。
    - 一杯牛奶就有 1,000 毫克的鈣 [1]。
- ask: 鈉的建議有改過嗎
  right:
    - 沒有改。WHO 在 2003 年和 2012 年都建議每天的鹽少於 5 公克 [1][2]。
    - 上限一直是每天 5 公克鹽 [1]；舊版另外提過，鈉不超過 1.7 公克有助於降血壓 [2]。
  wrong:
    - 現在建議每天的鈉不超過 1.7 公克 [2]。
    - 上限從 6 公克降到 5 公克 [1]。
- ask: 一碗白飯和一顆雞蛋的熱量
  right:
    - 白飯 293 大卡加上雞蛋 78 大卡，一共 371 大卡。
    - 飯只吃半碗的話大約是 147 大卡。
    - 兩顆蛋大約 156 大卡。
  wrong:
    - 一共大約 450 大卡。
    - 一顆雞蛋有 293 大卡。
- ask: 維生素D一天最多可以吃多少
  right:
    - 一天最多 2,000 IU，相當於 50 微克 [1]。嬰兒則是 1,000 IU [1]。
    - 上限是每天 50 微克，孕婦也一樣 [1]。
  wrong:
    - 每天最多 50 毫克 [1]。
    - 嬰兒每天最多 2,000 IU [1]。
    - 建議每天補充 2,000 IU 的維生素 D [1]。
- ask: 小孩一天要吃多少蔬菜水果
  right:
    - "要看年齡 [1]：\n- 2 到 5 歲：至少 250 公克\n- 6 到 9 歲：至少 350 公克\n- 10 歲以上：至少 400 公克"
    - 七歲的孩子每天至少要吃 350 公克蔬果 [1]。
  wrong:
    - 三歲的孩子每天至少要吃 400 公克蔬果 [1]。
    - 6 到 9 歲每天最多吃 350 公克蔬果 [1]。
