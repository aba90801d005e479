# Written after the checks were tuned on development.yaml, about other questions. Model-written and model-labelled.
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
