introduction:
  en: |-
    I answer nutrition questions from the official guidelines of WHO, Taiwan and the US. I cite the edition in force, show old and new when you ask what changed, and say so when they don't cover something. I don't replace your doctor or dietitian.

    I also keep your food diary: tell me what you ate (“2 eggs and toast for breakfast”), then see /today. Tell me your age, weight, allergies or conditions, and I'll fit my advice to your /profile.
  zh: |-
    我依據 WHO、台灣和美國的官方指引回答營養問題：引用現行版本，問到「有沒有改」就並列新舊建議，指引沒寫的會直說。我不能取代你的醫師或營養師。

    我也能幫你記飲食日記：直接說吃了什麼（「午餐一碗滷肉飯加燙青菜」），再用 /today 看合計。告訴我年齡、體重、過敏或疾病，建議就會配合你的個人資料（/profile）。
no_evidence:
  en: You can ask me about salt, sugar, fats, fibre, vitamins and minerals, pregnancy or feeding a baby.
  zh: 你可以問我鹽、糖、脂肪、膳食纖維、維生素與礦物質、孕期營養或寶寶餵食。
examples:
  en:
    - How much sugar can I have in a day?
    - Is the advice on fat still the same as 20 years ago?
    - How much fibre does a 4-year-old need?
  zh:
    - 一天最多可以吃多少糖？
    - 脂肪的建議跟以前一樣嗎？
    - 懷孕需要補充葉酸嗎？

units:
  mg/day: {en: "{value} mg a day", zh: "每天 {value} 毫克"}
  g/day: {en: "{value} g a day", zh: "每天 {value} 公克"}
  g/kg/day: {en: "{value} g per kg a day", zh: "每天每公斤 {value} 公克"}
  "% of energy": {en: "{value}% of calories", zh: "總熱量的 {value}%"}

whole_field: healthy-diet
early_life: [
  pregnant, trimester-1, trimester-2, trimester-3, planning-pregnancy, confinement, non-breastfed,
  breastfeeding, milk-supply, infant-formula, follow-up-formula, complementary-feeding, commercial-baby-food,
  responsive-feeding, choking, malnutrition, hiv, school-food, food-marketing, height-growth,
  pregnancy-weight-gain, gestational-diabetes, pre-eclampsia, preterm-birth, neural-tube-defects, nausea]
early_life_words:
  en: [midwife, obstetrician, paediatrician, pediatrician, antenatal, prenatal, postpartum]
  zh: [產檢, 產科, 兒科, 助產, 產後]
reference_authority: who
authorities:
  - id: who
    name: {en: WHO, zh: WHO}
    terms:
      en: [WHO, world health organization, world health organisation, FAO]
      zh: [世界衛生組織, 世衛組織, 世衛]
  - id: tw
    name: {en: Taiwan, zh: 台灣}
    terms:
      en: [Taiwan, Taiwanese, HPA, MOHW]
      zh: [台灣, 國健署, 國民健康署, 衛福部, 衛生福利部, 國人, 國內, 我國, 每日飲食指南, 國民飲食指標]
    locales: [zh]
  - id: us
    name: {en: US, zh: 美國}
    terms:
      en: [US, USA, united states, America, American, USDA, DGA, dietary guidelines for americans]
      zh: [美國]
    locales: [en-US]
