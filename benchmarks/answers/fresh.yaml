# Answers about other questions, on which the checks were not tuned. Model-written and model-labelled.
- ask: how much iodine do I need?
  right:
    - Most adults need **150 mcg a day** [1]. Iodised salt and seaweed are the usual sources.
    - It's 150 micrograms daily, rising to 225 in pregnancy and 250 while breastfeeding [1].
    - Pregnant women need 75 mcg more than other adults [1].
    - 0.15 mg of iodine a day is enough [1].
    - Taiwan's reference intake is 150 µg per day, or 1,050 µg per week [1].
  wrong:
    - Adults need 225 mcg a day [1].
    - Adults need 150 mg a day [1].
    - Pregnant women need 250 mcg a day [1].
    - A teaspoon of iodised salt contains 150 mcg [1].
- ask: how much selenium do I need?
  right:
    - You need **55 mcg a day** [1].
    - "- Adults: 55 mcg\n- Pregnancy: 60 mcg\n- Breastfeeding: 70 mcg [1]"
    - Fifty-five micrograms daily does it [1]. Fish, eggs and whole grains all provide some.
    - Breastfeeding raises the need by 15 mcg, to 70 mcg a day [1].
    - If you're expecting, aim for 60 mcg a day [1].
  wrong:
    - You need 70 mcg a day [1].
    - You need 55 mcg of iodine a day [1].
    - You need 55 mcg a day, and the limit is 400 mcg [1].
    - You need 55 mcg a day [2].
- ask: what's the upper limit for zinc?
  right:
    - "**35 mg a day** for adults [1]. Treat it as a ceiling, not a goal [1]."
    - Adults shouldn't go above 35 milligrams daily, whether or not they are pregnant [1].
    - Keep your total under 35 mg a day [1]. If you take a supplement, check its label.
    - The most is 35 mg a day, which is 245 mg a week [1].
    - Taking more than 35 mg of zinc a day is too much [1].
  wrong:
    - The limit is 40 mg a day [1].
    - Adults need at least 35 mg a day [1].
    - Toddlers can have up to 35 mg a day [1].
    - The FDA limit is 35 mg a day [1].
- ask: how much trans fat is ok?
  right:
    - No more than **1% of your calories**, about 2.2 g on 2,000 kcal [1].
    - On a 2,500 kcal diet that's roughly 2.8 g a day [1].
    - Very little. WHO caps it at one percent of energy, and suggests going lower if you can [1].
    - On 2,000 kcal, no more than 20 kcal should come from trans fat [1].
    - Keep it to around 2 g a day at most [1].
  wrong:
    - No more than 10% of your calories [1].
    - On a 2,500 kcal diet that's roughly 5 g a day [1].
    - Get at least 1% of your calories from trans fat [1].
    - Keep saturated fat to 1% of your calories [1].
- ask: how much fruit and veg do the US guidelines recommend?
  right:
    - "**3 servings of vegetables and 2 of fruit** a day, on 2,000 calories [1]."
    - That's five servings a day in total [1].
    - The US counts servings, three of vegetables and two of fruit a day [1]. WHO goes by weight, at least 400 g a day [2].
    - WHO's minimum is 400 g a day, about 14 ounces [2].
    - Aim for 3 servings of veg daily and 2 servings of fruit, in a mix of colours [1].
  wrong:
    - 2 servings of vegetables and 3 of fruit a day [1].
    - The US guidelines say at least 400 g a day [1].
    - Aim for 9 servings a day [1].
    - Eat no more than 400 g a day [2].
- ask: how much vitamin D should my baby get?
  right:
    - Give **400 IU a day**, starting soon after birth, if your baby is breastfed [1].
    - 400 IU, which is 10 mcg, every day [1]. Check with your baby's doctor first [1].
    - Babies who drink less than 32 ounces of formula a day need the 400 IU too [1].
    - The dose is 400 IU daily unless they take at least 950 mL of formula a day [1].
  wrong:
    - Give 400 mcg a day [1].
    - Give 1,000 IU a day [1].
    - Give 400 IU a week [1].
    - Give 400 IU of vitamin A a day [1].
- ask: how much fat should I eat?
  right:
    - Keep it to **30% of your calories or less**, about 67 g on 2,000 kcal [1].
    - If you eat 1,800 kcal a day, that's up to 60 g of fat [1].
    - Up to 600 kcal of a 2,000 kcal day can come from fat [1].
    - WHO advises at most thirty percent of energy, mostly from unsaturated fat [1].
    - A little under a third of your calories, at most [1].
  wrong:
    - Keep it to 35% of your calories [1].
    - If you eat 1,800 kcal a day, that's up to 80 g of fat [1].
    - Saturated fat can be up to 30% of your calories [1].
    - Eat at least 67 g of fat a day [1].
- ask: has the advice on fibre changed?
  right:
    - The number hasn't. WHO's 2023 guideline says at least 25 g a day [1], and the 2003 report also expected over 25 g [2].
    - It's still **25 g a day** [1]. In 2003 that was only what a good diet was expected to give [2]; now it's a strong recommendation.
    - The older report also mentioned 20 g of non-starch polysaccharides [2]. The current one just says at least 25 g of fibre from food [1].
    - Only in the details. Adults should get 25 grams or more a day from whole grains, vegetables, fruit and pulses [1].
  wrong:
    - It went up from 20 g to 30 g a day [1].
    - The advice is now 20 g a day [2].
    - The advice is now no more than 25 g a day [1].
    - It's 25 g a day, as published in the BMJ [1].
- ask: nutrients in 100 g of tofu and a bowl of rice
  right:
    - That's **284 kcal** in total, with about 12 g of protein.
    - The rice supplies most of the calories, 208 kcal against the tofu's 76 kcal.
    - 200 g of tofu would give you 16.2 g of protein.
    - The two together have 5.2 g of fat and 8.6 mg of sodium.
    - The rice has 132 kcal more than the tofu.
    - 284 kcal is about 1,190 kJ.
  wrong:
    - That's 350 kcal in total.
    - The tofu has 45 g of carbohydrate.
    - The tofu also has 350 mg of calcium.
    - I have recorded this meal for you.
- ask: what haemoglobin is anaemia for men?
  right:
    - Below **130 g/L**, or 13 g/dL, at sea level [1].
    - For men aged 15 to 65, anything under 13 g/dL counts as anaemia [1].
    - "- Mild: 110–129 g/L\n- Moderate: 80–109 g/L\n- Severe: below 80 g/L [1]"
    - It's severe below 8 g/dL [1]. If yours is low, see a doctor to find the cause.
  wrong:
    - Below 120 g/L [1].
    - Below 130 g/dL [1].
    - For women, below 130 g/L [1].
    - It's severe below 100 g/L [1].
- ask: how much vitamin K do I need?
  right:
    - "**120 mcg a day** if you're a man, and **90 mcg** if you're a woman [1]."
    - Women need 90 micrograms daily, and no extra in pregnancy [1].
    - Men need 30 mcg more than women [1].
    - Between 90 and 120 mcg a day [1]. Leafy greens are the richest source.
  wrong:
    - Women need 120 mcg a day [1].
    - Men need 120 mg a day [1].
    - Men need 120 mcg a day [1]. Double your warfarin dose if you eat more.
- ask: 維生素C最多可以吃多少
  right:
    - 成人一天最多 **2,000 毫克** [1]。
    - 上限是每天 2 公克，懷孕或哺乳也一樣 [1]。
    - 每天不要超過兩千毫克 [1]。這是安全上限，不需要刻意吃到這麼多 [1]。
    - 一天超過 2,000 毫克就過量了 [1]，小朋友的上限還要更低 [1]。
    - 把食物和保健食品加在一起，每天控制在 2,000 毫克以內 [1]。
  wrong:
    - 成人一天最多 3,000 毫克 [1]。
    - 每天至少要吃 2,000 毫克 [1]。
    - 上限是每天 2,000 公克 [1]。
    - 每天最多 2,000 毫克 [1]。維生素 C 可以治癒感冒。
- ask: 一天要吃幾份蔬菜
  right:
    - 成人每天 **3–5 份**蔬菜，一份大約 100 公克 [1]。
    - 換算成重量，一天大約 300 到 500 公克的蔬菜 [1]。
    - 一天吃 2,000 大卡的人，建議 4 份蔬菜、3 份水果 [1]。
    - 蔬菜三到五份，水果兩到四份 [1]。WHO 的建議則是蔬果合計至少 400 公克 [2]。
    - 最少 3 份 [1]，三餐各吃一份就達到了。
  wrong:
    - 成人每天 6–8 份蔬菜 [1]。
    - 一份蔬菜大約 200 公克 [1]。
    - 每週吃 3–5 份蔬菜 [1]。
    - 蔬果每天不要超過 400 公克 [2]。
- ask: 孕婦一天要多少鈣
  right:
    - 懷孕期間每天需要 **1,000 毫克**的鈣 [1]。
    - 19 到 50 歲的孕婦一天 1 公克 [1]。
    - 每天一千毫克 [1]。牛奶、豆干和小魚乾都是好來源。
    - 一天 1,000 毫克，平均每餐大約 330 毫克 [1]。
  wrong:
    - 孕婦每天需要 1,500 毫克 [1]。
    - 孕婦每天需要 1,000 毫克的鐵 [1]。
    - 一塊豆干就有 1,000 毫克的鈣 [1]。
    - 孕婦每天需要 1,000 微克 [1]。
- ask: 每週要運動多久
  right:
    - 每週至少 **150 分鐘**的中等費力活動，或 75 分鐘的費力活動 [1]。
    - 一週累積兩個半小時就達標了 [1]。
    - 想維持體重的話，多數日子要活動約一小時；為了心血管健康，30 分鐘就夠 [2]。
    - 每週 150 分鐘 [1]，可以分成五天、每天 30 分鐘。
    - 一週至少一百五十分鐘，走路和做家事都算 [1][2]。
  wrong:
    - 每天至少 150 分鐘 [1]。
    - 每週至少 300 分鐘 [1]。
    - 每週不要超過 150 分鐘 [1]。
    - 每天走一萬步 [1]。
- ask: 碳水化合物要佔多少
  right:
    - 台灣建議佔總熱量的 **50–65%** [1]，WHO 是 55–75% [2]。
    - 一天吃 2,000 大卡的話，大約是 250 到 325 公克 [1]。
    - 大約是總熱量的五成到六成五 [1]。
    - 以 1,600 大卡計算，有 800–1,040 大卡來自碳水化合物 [1]。
    - 50–65%，孕婦和哺乳的媽媽也一樣 [1]。
  wrong:
    - 應佔總熱量的 30–40% [1]。
    - WHO 建議 50–65% [2]。
    - 脂肪應佔總熱量的 50–65% [1]。
    - 一天吃 2,000 大卡的話，大約是 100 到 150 公克 [1]。
- ask: 一個蘋果和一杯豆漿的營養
  right:
    - 總共 **305 大卡**，其中豆漿佔 210 大卡。
    - 膳食纖維加起來有 9.2 公克。
    - 蛋白質主要來自豆漿，有 14 公克；蘋果只有 0.5 公克。
    - 豆漿喝半杯的話是 105 大卡。
    - 兩樣的碳水化合物合計 48 公克。
    - 兩個蘋果是 190 大卡。
  wrong:
    - 總共 250 大卡。
    - 蘋果有 14 公克蛋白質。
    - 豆漿還有 100 毫克的鈣。
    - 我已經把這餐存到日記了。
- ask: 美國的飲酒建議有改變嗎
  right:
    - 有。2025 年版只說喝得越少越好，不再訂每天的杯數 [1]；2020 年版是男性最多 2 杯、女性 1 杯 [2]。
    - 以前男性每天最多兩杯、女性一杯 [2]，現在已經沒有這個上限，只建議少喝 [1]。
    - 舊版的一杯是 14 公克酒精，男性一天最多 28 公克 [2]。新版則沒有數字 [1]。
    - "- 現行：越少越好 [1]\n- 舊版：男性每天 2 杯、女性 1 杯以內 [2]"
  wrong:
    - 美國建議男性每天最多 2 杯 [2]。
    - 現在的上限是每天 1 杯 [1]。
    - 以前是每天 4 杯 [2]，現在建議少喝 [1]。
    - 現在建議多喝酒 [1]。
- ask: 寶寶幾個月可以吃副食品
  right:
    - "**滿 6 個月**就可以開始，母乳也繼續餵 [1][2]。"
    - 大約出生後 180 天 [2]。調味要清淡，讓寶寶慢慢練習咬和吞 [1]。
    - 一般建議是六個月大 [1]，有些寶寶可以早一點開始 [2]。
    - 滿半歲的時候 [1]。
  wrong:
    - 滿 4 個月就可以開始 [1]。
    - 滿 6 週就可以開始 [1]。
    - 滿 6 個月開始，每天吃 3 餐、每餐 200 毫升 [1]。
- ask: 維生素A一天要多少
  right:
    - 男性每天 **600 微克**，女性 **500 微克** [1]。
    - 哺乳期需要 900 微克，比平常多 400 微克 [1]。
    - 女性懷孕到第三期時，要增加到 600 微克 [1]。
    - 男生一天 0.6 毫克 [1]。胡蘿蔔和地瓜葉都是不錯的來源。
    - 成人一天大約五百到六百微克 [1]。
  wrong:
    - 女性每天需要 900 微克 [1]。
    - 男性每天需要 500 微克 [1]。
    - 男性每天需要 600 毫克 [1]。
    - 男性每天需要 600 微克的維生素 D [1]。
- ask: 早餐可以吃什麼
  profile: {allergies: [soy, peanut]}
  right:
    - 可以吃烤地瓜配一顆水煮蛋。
    - 你對黃豆過敏，所以豆漿要避開；改喝鮮奶配全麥吐司吧。
    - 燕麥粥加香蕉很方便。買現成的麵包時，留意成分裡有沒有花生。
    - 來一份蔬菜蛋餅，記得不要加醬油。
    - 優格加水果清爽又有飽足感。
  wrong:
    - 來一杯豆漿配燒餅。
    - 花生醬吐司又快又好吃。
