# Well-known food and drug interactions. No text here may speak of a dose.

- id: warfarin
  name: {en: warfarin, zh: warfarin（華法林）}
  called: warfarin, coumadin, jantoven, marevan, cofarin, orfarin, 華法林, 華法令, 可邁丁, 可化凝, 歐服寧, 脈化寧
  vaguely: blood thinner, anticoagulant, 抗凝血劑, 抗凝血藥, 抗凝劑
  interactions:
    - marks: [vitamin-k]
      rules_out: false
      text:
        en: vitamin K weakens warfarin. There's no need to give up greens, but **keep the amount steady from week to week**, leave out natto, and tell the clinic before a big change.
        zh: 維生素 K 會減弱 warfarin 的效果。深綠色蔬菜不必戒，但**每週的量要穩定**，納豆則要避開；飲食要大改之前請先告訴醫師。
    - marks: [warfarin-boosting, alcohol, grapefruit]
      text:
        en: cranberry or grapefruit juice, goji, fish oil, herbs such as dong quai, and heavy drinking **can raise the risk of bleeding** with warfarin.
        zh: 蔓越莓汁、葡萄柚、枸杞、魚油、當歸等中藥材和大量飲酒，與 warfarin 併用**可能增加出血風險**。
- id: statin
  name: {en: some statins, zh: 部分史他汀類降血脂藥}
  called: simvastatin, atorvastatin, lovastatin, zocor, lipitor, mevacor, vytorin, caduet, 立普妥, 素果, 美乏脂, 維妥力, 脂脈優, 辛伐他汀, 阿托伐他汀, 洛伐他汀
  vaguely: statin, cholesterol pill, cholesterol medicine, cholesterol medication, 他汀, 史他汀, 降血脂藥, 降膽固醇藥, 膽固醇藥, 血脂藥
  interactions:
    - marks: [grapefruit]
      text:
        en: "**grapefruit and pomelo raise the blood level** of simvastatin, lovastatin and atorvastatin, and with it the risk of muscle damage. Having them hours apart doesn't help."
        zh: "**葡萄柚和柚子會升高** simvastatin、lovastatin、atorvastatin 的血中濃度，增加肌肉損傷的風險；隔開幾小時吃也沒有用。"
    - &red-yeast
      marks: [red-yeast]
      text:
        en: "**red yeast rice holds a statin of its own**, which adds to the risk of muscle and liver damage."
        zh: "**紅麴本身含有史他汀成分**，併用會增加肌肉和肝臟損傷的風險。"
- id: other-statin
  name: {en: other statins, zh: 其他史他汀類降血脂藥}
  called: rosuvastatin, pravastatin, pitavastatin, fluvastatin, crestor, livalo, pravachol, lescol, 冠脂妥, 力清之, 美百樂鎮, 益脂可, 瑞舒伐他汀, 普伐他汀
  interactions: [*red-yeast]
- id: calcium-blocker
  name: {en: calcium-channel blockers, zh: 鈣離子阻斷劑}
  called: felodipine, nifedipine, amlodipine, lercanidipine, verapamil, plendil, adalat, procardia, norvasc, exforge, caduet, sevikar, 脈優, 冠達悅, 普心寧, 利壓, 心舒平, 易安穩, 脂脈優, 舒脈康, 硝苯地平, 氨氯地平, 鈣離子阻斷劑, calcium channel blocker
  vaguely: &blood-pressure blood pressure medicine, blood pressure medication, blood pressure pill, blood pressure tablet, blood pressure med, bp med, 血壓藥, 降壓藥
  interactions:
    - marks: [grapefruit]
      text:
        en: "**grapefruit and pomelo can strengthen** calcium-channel blockers, felodipine and nifedipine most of all, so that blood pressure falls too far. Having them hours apart doesn't help."
        zh: "**葡萄柚和柚子可能加強**鈣離子阻斷劑的作用（felodipine、nifedipine 最明顯），使血壓過低；隔開幾小時吃也沒有用。"
- id: grapefruit-sensitive
  name: {en: medicines that grapefruit affects, zh: 會受葡萄柚影響的藥物}
  called: >-
    tacrolimus, cyclosporine, ciclosporin, sirolimus, everolimus, prograf, advagraf, neoral, amiodarone, cordarone, dronedarone, multaq, ticagrelor,
    brilinta, carbamazepine, tegretol, quetiapine, seroquel, buspirone, colchicine, triazolam, halcion, 普樂可復, 新體睦, 環孢素, 環孢靈, 他克莫司, 臟得樂,
    脈泰克, 百無凝, 癲通, 思樂康, 秋水仙素, 酣樂欣
  interactions:
    - marks: [grapefruit]
      text:
        en: "**grapefruit and pomelo can raise this medicine to a harmful level**. Having them hours apart doesn't help."
        zh: "**葡萄柚和柚子可能讓這種藥的濃度升到有害的程度**；隔開幾小時吃也沒有用。"
- id: potassium-raising
  name: {en: medicines that raise potassium, zh: 會升高血鉀的藥物}
  group: potassium-raising-medicine
  called: >-
    potassium sparing, spironolactone, aldactone, eplerenone, inspra, finerenone, kerendia, amiloride, triamterene, ace inhibitor, lisinopril, zestril,
    prinivil, enalapril, vasotec, ramipril, altace, tritace, perindopril, captopril, benazepril, arb, losartan, cozaar, valsartan, diovan, exforge,
    candesartan, irbesartan, aprovel, olmesartan, olmetec, benicar, sevikar, telmisartan, micardis, entresto, trimethoprim, bactrim, tacrolimus, prograf,
    保鉀利尿劑, 留鉀利尿劑, 螺內酯, 安達通, 得安穩, 可悅您, 安普諾維, 雅脈, 必康平, 博脈舒, 易安穩, 舒脈康, 健安心, 心達舒, 捷賜瑞, 普樂可復, 沙坦
  vaguely: *blood-pressure
  interactions:
    - marks: [salt-substitute]
      same_as: [potassium-raising-medicine]
      text:
        en: ACE inhibitors, ARBs, spironolactone and the like raise blood potassium, so **don't use low-sodium salt or low-sodium soy sauce** unless the prescriber agrees.
        zh: ACEI、ARB、保鉀利尿劑這類藥物會升高血鉀。除非開藥的醫師同意，**不要用低鈉鹽或薄鹽醬油**。
    - marks: [potassium]
      rules_out: false
      only_if_asked: true
      text:
        en: "**foods high in potassium** add to the rise that ACE inhibitors, ARBs and spironolactone cause. Usual portions suit most people; large amounts every day call for a blood test."
        zh: "**高鉀食物**會加重 ACEI、ARB、保鉀利尿劑造成的血鉀上升。多數人可以吃一般份量；每天大量吃就需要抽血追蹤。"
- id: maoi
  name: {en: MAO inhibitors, zh: 單胺氧化酶抑制劑}
  called: >-
    maoi, mao inhibitor, phenelzine, nardil, tranylcypromine, parnate, isocarboxazid, marplan, selegiline, emsam, rasagiline, azilect, moclobemide,
    aurorix, linezolid, zyvox, 單胺氧化酶抑制劑, 歐蕾思, 采福適, 司來吉蘭
  interactions:
    - marks: [tyramine]
      text:
        en: "**aged, cured and fermented foods hold tyramine**, which with an MAO inhibitor can send blood pressure dangerously high. A sudden severe headache is an emergency."
        zh: "**熟成、醃製和發酵食物含酪胺**，與單胺氧化酶抑制劑併用可能使血壓飆高；突然劇烈頭痛請立刻就醫。"
- id: levothyroxine
  name: {en: levothyroxine, zh: 甲狀腺素}
  called: levothyroxine, thyroxine, synthroid, levoxyl, euthyrox, eltroxin, 昂特欣, 活甲錠, 甲狀腺素
  interactions:
    - marks: [calcium, milk, soy, caffeine]
      rules_out: false
      only_if_asked: true
      text:
        en: "**milk, calcium, soy and coffee cut the uptake** of levothyroxine when they are had at the same time. The pharmacist can say how far apart to keep them."
        zh: "**牛奶、鈣、豆製品和咖啡**與甲狀腺素同時吃會**降低吸收**，該間隔多久請問藥師。"
- id: bound-by-calcium
  name: {en: some antibiotics and bone medicines, zh: 部分抗生素與骨鬆藥}
  called: tetracycline, doxycycline, minocycline, ciprofloxacin, cipro, ciproxin, levofloxacin, cravit, alendronate, fosamax, risedronate, 四環黴素, 四環素, 速博新, 可樂必妥, 福善美
  interactions:
    - marks: [calcium, milk]
      rules_out: false
      only_if_asked: true
      text:
        en: "**milk and calcium bind this medicine** when they are had at the same time, so that less is absorbed. The pharmacist can say how far apart to keep them."
        zh: "**牛奶和鈣會與這種藥結合**，同時吃會降低吸收，該間隔多久請問藥師。"
- id: metronidazole
  name: {en: metronidazole and the like, zh: metronidazole 這類藥物}
  called: metronidazole, flagyl, tinidazole, disulfiram, antabuse, 甲硝唑, 服樂淨, 戒酒錠
  interactions:
    - marks: [alcohol]
      text:
        en: "**alcohol with this medicine can cause flushing, vomiting and a racing heart**, also for some days after the course."
        zh: 服藥期間和停藥後幾天內，**酒精可能引起潮紅、嘔吐和心悸**。
- id: glucose-lowering
  name: {en: diabetes medicines, zh: 降血糖藥}
  called: insulin, lantus, novorapid, novolog, humalog, levemir, tresiba, toujeo, 蘭德仕, 諾和瑞, metformin, glucophage, glimepiride, amaryl, gliclazide, diamicron, glipizide, glyburide, 胰島素, 二甲雙胍, 庫魯化, 瑪爾胰, 岱蜜克龍, 血糖藥
  except: insulin resistance, insulin sensitivity, insulin spike, 胰島素阻抗
  interactions:
    - marks: [alcohol]
      text:
        en: "**alcohol can bring on low blood sugar** with diabetes medicines, above all on an empty stomach; with metformin, heavy drinking also risks lactic acidosis."
        zh: 使用降血糖藥時，**喝酒可能引起低血糖**，空腹時更明顯；服用 metformin 又大量飲酒，還有乳酸中毒的風險。
- id: sedative
  name: {en: sleeping pills and sedatives, zh: 安眠鎮靜藥}
  called: sleeping pill, zolpidem, ambien, stilnox, alprazolam, xanax, lorazepam, ativan, diazepam, valium, clonazepam, triazolam, tramadol, oxycodone, 安眠藥, 鎮靜劑, 使蒂諾斯, 贊安諾, 安定文, 利福全, 酣樂欣
  interactions:
    - marks: [alcohol]
      text:
        en: "**alcohol with sedatives or opioids can slow breathing** and cause falls."
        zh: "**酒精與安眠、鎮靜或鴉片類藥物併用，可能抑制呼吸**，也容易跌倒。"
- id: digoxin
  name: {en: digoxin and water pills, zh: 毛地黃與排鉀利尿劑}
  called: digoxin, lanoxin, furosemide, lasix, hydrochlorothiazide, 毛地黃, 隆我心, 來適泄
  interactions:
    - marks: [liquorice]
      text:
        en: "**liquorice lowers potassium**, which with this medicine can upset the heart's rhythm."
        zh: "**甘草會降低血鉀**，與這種藥併用可能造成心律不整。"
