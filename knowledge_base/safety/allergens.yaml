# Allergens, and how to tell them from a food's name and category. docs/safety.md explains the fields.

- id: milk
  name: {en: milk, zh: 牛奶}
  implies: [animal]
  called: cow's milk, cows milk, milk protein, dairy, dairy products, lactose, casein, whey, 奶, 乳製品, 奶製品, 乳品, 奶類, 鮮奶, 牛乳, 乳糖, 牛奶蛋白, 羊奶
  words: >-
    milk, buttermilk, milkshake, dairy, cheese, cheeseburger, cheesecake, butter, buttered, cream, creamed, yogurt,
    yoghurt, kefir, whey, casein, ghee, custard, latte, cappuccino, mocha, macchiato, eggnog, cheddar, mozzarella,
    parmesan, parmigiana, ricotta, feta, brie, paneer, queso, half and half, gelato, lassi, dulce de leche, alfredo, au gratin,
    quesadilla, 奶, 乳, 起司, 起士, 芝士, 乾酪, 優格, 優酪, 拿鐵, 卡布奇諾, 摩卡, 歐蕾, 冰淇淋, 霜淇淋, 養樂多, 焗烤, 白醬
  usually: >-
    pizza, lasagna, cake, cupcake, cookie, biscuit, muffin, pancake, waffle, crepe, croissant, doughnut, donut,
    pastry, pie, scone, brownie, pudding, flan, mousse, chocolate, fudge, caramel, toffee, chowder, bisque, creamy,
    creamer, ranch, caesar, pesto, carbonara, risotto, mashed, scalloped, scrambled, omelet, omelette, quiche,
    french toast, shake, smoothie, sherbet, sundae, banana split, creamsicle, fudgesicle,
    nachos, enchilada, tiramisu, margarine, infant formula, whipped topping, dessert topping, coffeecake, naan,
    brioche, stroganoff, korma, tikka masala, 蛋糕, 餅乾, 麵包, 吐司, 鬆餅, 可頌, 布丁, 巧克力, 披薩, 比薩, 濃湯, 蛋塔, 泡芙,
    甜甜圈, 鳳梨酥, 牛軋糖, 車輪餅, 可可, 雪糕, 燉飯, 青醬, 蛋捲, 提拉米蘇
  except: >-
    peanut butter, almond butter, cashew butter, nut butter, seed butter, sesame butter, sunflower butter, apple butter,
    cocoa butter, shea butter, butter bean, butter lettuce, soy milk, almond milk, oat milk, rice milk, coconut milk,
    cashew milk, hemp milk, plant milk, coconut cream, cream of tartar, cream soda, cream style, soy yogurt, tofu yogurt,
    soy cheese, custard apple, milk thistle, milk fish, soy latte, oat latte, tofu pudding, peanut milk, soy and rice milk, scallion pancake,
    pie pancake, year cake, taro cake, human milk, breast milk, rice cake, fish cake, radish cake,
    turnip cake, blood cake, head cheese, 椰奶, 椰乳, 豆奶, 豆乳, 燕麥奶, 杏仁奶, 植物奶, 米奶, 堅果奶, 腐乳, 乳鴿, 乳豬,
    奶油白菜, 奶白菜, 奶油萵苣, 奶油南瓜, 牛奶果, 牛奶鳳梨, 牛奶蜜棗, 牛奶魚, 牛奶甘藷, 可可椰子, 燕麥拿鐵, 母乳, 母奶, 豆漿拿鐵, 燕麥奶拿鐵, 可可粉, 麵包粉, 蜂王乳, 美乃滋, 麵包果
  free: dairy free, non dairy, nondairy, vegan, 全素, 純素
  categories: 乳品類

- id: egg
  name: {en: egg, zh: 蛋}
  implies: [animal]
  called: eggs, egg white, egg yolk, 雞蛋, 蛋類, 蛋白, 蛋黃
  words: egg, eggnog, omelet, omelette, frittata, quiche, meringue, souffle, yolk, albumen, huevos, 蛋, 玉子, 歐姆
  usually: >-
    mayonnaise, mayo, aioli, custard, flan, cake, cupcake, cheesecake, muffin, pancake, waffle, crepe, french toast,
    brownie, cookie, doughnut, donut, brioche, challah, eclair, cream puff, macaron, tiramisu, mousse, carbonara,
    hollandaise, tartar sauce, caesar, ranch, thousand island, coleslaw, potato salad, tuna salad, chicken salad,
    macaroni salad, fried rice, pad thai, meatball, meatloaf, meat loaf, tempura, breaded, battered, ice cream, wonton,
    美乃滋, 沙拉醬, 千島, 布丁, 鬆餅, 泡芙, 炒飯, 蚵仔煎, 天婦羅, 茶碗蒸, 親子丼, 卡士達, 甜甜圈, 鳳梨酥, 意麵, 酸辣湯, 三明治, 餅乾,
    車輪餅, 提拉米蘇, 冰淇淋, 牛軋糖
  except: >-
    egg plant, custard apple, english muffin, scallion pancake, pie pancake, year cake, taro cake, fried rice noodle, 蛋餅皮,
    rice cake, radish cake, turnip cake, blood cake, 蛋白質, 蛋白粉, 蛋白飲, 蛋白棒, 高蛋白, 乳清蛋白, 大豆蛋白,
    植物蛋白, 膠原蛋白, 蛋黃果, 蛋茄, 蛋蕉
  free: eggless, vegan, 全素, 純素
  categories: 蛋類

- id: fish
  name: {en: fish, zh: 魚}
  implies: [animal]
  called: 魚類, 魚肉
  words: >-
    fish, salmon, tuna, cod, haddock, pollock, tilapia, trout, sardine, anchovy, mackerel, herring, halibut, flounder,
    sole, bass, snapper, catfish, swordfish, milkfish, whitefish, tilefish, codfish, butterfish, monkfish, carp, eel, perch, pike, mullet,
    grouper, shark, marlin, mahi, saury, bonito, whiting, croaker, pompano, lox, caviar, roe, surimi, imitation crab,
    魚, 鮭, 鮪, 鱈, 鯖, 鯛, 鰻, 鱸, 鰹, 鯊, 鯧, 鱒, 鱔, 鰆, 石斑, 虱目, 秋刀, 吻仔, 魩仔, 明太子, 鯡, 鯉, 鱅, 鯰, 鮟鱇, 鯔, 鱵, 鮋, 鱖, 鱠, 鮨, 鮻, 鱺, 鰺, 鰤, 魴, 鮗, 䱛, 鮸, 鯻, 鯽, 鱧, 鰜,
    鰨, 魨, 石狗公, 鬼頭刀, 蟹味棒, 蟹肉棒
  usually: >-
    seafood, bouillabaisse, sushi, sashimi, ceviche, caesar, worcestershire, dashi, pad thai, kimchi, tom yum, 海鮮, 壽司, 甜不辣, 黑輪, 竹輪,
    關東煮, 沙茶, 味噌湯, XO醬, 凱薩, 韓式泡菜
  except: 魷魚, 章魚, 墨魚, 鮑魚, 甲魚, 鱷魚, 魚腥草, 魚香, 魚翅瓜, 鯛魚燒, 素魚, 海鮮醬, 海鮮菇, 壽司飯, 豆皮壽司, 稻荷壽司, sushi rice, inari sushi
  categories: 魚類

- id: crustacean
  name: {en: crustaceans, zh: 甲殼類}
  implies: [animal]
  called: shrimp, prawn, crab, lobster, crayfish, 蝦, 蝦子, 蟹, 螃蟹, 蝦蟹, 蝦蟹類, 蝦類, 龍蝦, 蝦仁, 蝦米, 甲殼
  words: crustacean, shrimp, prawn, crab, lobster, crayfish, crawfish, scampi, krill, langoustine, 蝦, 蟹, 蟳
  usually: >-
    seafood, shellfish, bouillabaisse, paella, gumbo, jambalaya, bisque, tom yum, laksa, pad thai, kimchi, siu mai, shumai, 海鮮, 沙茶,
    XO醬, 開陽, 燒賣, 油飯, 肉粽, 蘿蔔糕, 碗粿, 擔仔麵, 鍋燒, 冬蔭, 韓式泡菜, 炒米粉
  except: crab apple, 海鮮醬, 海鮮菇, 蟹味菇, 蝦夷蔥, 蝦夷扇貝, 蟹殼黃, 素蝦

- id: mollusc
  name: {en: molluscs, zh: 貝類與軟體類}
  implies: [animal]
  called: mollusk, clam, oyster, mussel, scallop, squid, octopus, 貝類, 軟體動物, 蛤蜊, 蛤仔, 牡蠣, 蚵仔, 蚵, 生蠔, 干貝, 花枝, 魷魚, 章魚
  words: >-
    mollusc, mollusk, clam, oyster, mussel, scallop, squid, calamari, octopus, cuttlefish, abalone, snail, escargot, whelk,
    conch, 蛤, 蜆, 蚵, 蠔, 牡蠣, 干貝, 扇貝, 貽貝, 淡菜, 花枝, 魷魚, 章魚, 墨魚, 烏賊, 透抽, 小卷, 鎖管, 軟絲, 鮑魚, 九孔, 螺, 魷, 蟶, 珠貝,
    西施舌, 軟翅, 蝸牛
  usually: seafood, shellfish, paella, takoyaki, 海鮮, XO醬
  except: vegetable oyster, 海鮮醬, 海鮮菇, oyster mushroom, king oyster, oyster cracker, oyster blade, scallop squash, 蠔菇, 鮑魚菇, 蚵仔白菜, 素蠔油, 螺旋, 螺絲, 西螺

- id: tree-nut
  name: {en: tree nuts, zh: 堅果}
  called: almond, walnut, cashew, pecan, pistachio, hazelnut, macadamia, 堅果類, 樹堅果, 杏仁, 核桃, 腰果, 開心果, 榛果
  words: >-
    nut, almond, walnut, cashew, pecan, pistachio, hazelnut, filbert, macadamia, brazilnut, chestnut, marzipan, praline,
    nutella, 堅果, 杏仁, 核桃, 胡桃, 腰果, 開心果, 榛果, 榛子, 夏威夷豆, 夏威夷果, 松子, 栗子
  usually: >-
    pesto, baklava, granola, muesli, trail mix, nougat, macaron, korma, fruitcake, waldorf, banana bread, carrot cake,
    brownie, biscotti, 青醬, 牛軋糖, 馬卡龍, 五仁, 精力湯
  except: water chestnut, ground nut, 栗子南瓜, 栗子地瓜, 胡桃南瓜

- id: peanut
  name: {en: peanut, zh: 花生}
  called: groundnut, peanut butter, 花生醬, 花生粉
  words: peanut, groundnut, ground nut, 花生
  usually: >-
    satay, kung pao, pad thai, trail mix, mixed nuts, snickers, reeses, granola bar, gua bao, 宮保, 沙嗲, 沙茶, 潤餅, 刈包, 割包,
    豬血糕, 米漿, 麻糬, 肉粽, 菜粽, 牛軋糖, 貢糖, 涼麵, 麻醬, 擔擔麵, 綜合堅果, 八寶粥

- id: wheat
  name: {en: wheat, zh: 小麥}
  implies: [gluten]
  called: flour, wheat flour, 麵粉, 麥
  words: >-
    wheat, semolina, durum, spelt, kamut, farina, bulgur, couscous, seitan, triticale, all purpose flour, 小麥, 全麥, 麵粉,
    麵筋, 麵腸, 烤麩
  usually: >-
    bread, breaded, breadstick, toast, bagel, bun, roll, pita, naan, flatbread, focaccia, tart, cobbler, strudel, tiramisu,
    baguette, croissant, crouton, muffin, biscuit, scone, cracker, pretzel,
    cookie, cake, cupcake, cheesecake, brownie, pie, pastry, doughnut, donut, pancake, waffle, crepe, pasta, spaghetti, macaroni, lasagna,
    ravioli, tortellini, noodle, ramen, udon, soba, lo mein, chow mein, dumpling, wonton, pot sticker, pizza, sandwich, burger,
    hamburger, cheeseburger, hot dog, burrito, wrap, flour tortilla, quesadilla, battered, tempura, nugget, fried chicken, stuffing, gravy, meatball,
    soy sauce, teriyaki, 麵, 吐司, 饅頭, 包子, 肉包, 菜包, 湯包, 小籠包, 水煎包, 刈包, 餃, 鍋貼, 餛飩, 燒賣, 餅, 油條, 蛋糕, 酥, 貝果, 可頌,
    披薩, 漢堡, 三明治, 甜甜圈, 泡芙, 蛋塔, 天婦羅, 雞塊, 炸雞, 雞排, 醬油
  except: >-
    rice noodle, needle noodle, rice dumpling, year cake, taro cake, summer roll, hand roll, pan fried chicken, 酥油, 油蔥酥,
    蠶豆酥, 肉餅, glass noodle, cellophane noodle, bean noodle, konjac noodle, rice cake, rice cracker, radish cake, turnip cake, blood cake,
    sushi roll, lettuce wrap, spaghetti squash, spaghetti sauce, pasta sauce, 蒟蒻麵, 米餅, 柿餅, 薯餅, 麵包果
  free: gluten free, 無麩質
  usually_in: Baked Products, 糕餅點心類

- id: gluten
  name: {en: gluten, zh: 麩質}
  called: coeliac, celiac, coeliac disease, celiac disease, 麩質穀物, 乳糜瀉
  words: gluten, barley, rye, malt, malted, 麩質, 大麥, 黑麥, 裸麥, 麥芽, 麥茶
  usually: oat, oatmeal, granola, muesli, beer, 燕麥, 麥片, 啤酒
  except: root beer, ginger beer
  usually_in: Breakfast Cereals
  free: gluten free, 無麩質

- id: soy
  name: {en: soy, zh: 大豆}
  called: soya, soybean, soy bean, soy milk, tofu, 黃豆, 豆漿, 豆腐, 豆製品, 黃豆製品
  words: >-
    soy, soya, soybean, soymilk, tofu, bean curd, tempeh, edamame, miso, natto, tamari, shoyu, okara, 大豆, 黃豆, 黑豆, 毛豆, 豆漿, 豆奶,
    豆乳, 豆腐, 豆干, 豆乾, 豆皮, 豆包, 豆花, 豆豉, 豆瓣醬, 腐皮, 腐竹, 腐乳, 干絲, 百頁, 味噌, 納豆, 醬油, 天貝
  usually: >-
    teriyaki, hoisin, meatless, veggie burger, stir fry, fried rice, lo mein, chow mein, 滷, 紅燒, 三杯, 照燒, 素肉, 素雞, 蠔油
  except: 杏仁豆腐, 紅豆包, 綠豆包

- id: sesame
  name: {en: sesame, zh: 芝麻}
  called: sesame seed, sesame oil, tahini, 麻油, 胡麻
  words: sesame, tahini, halva, halvah, halavah, 芝麻, 胡麻, 麻油, 麻醬, 香油
  usually: hummus, falafel, baba ghanoush, bibimbap, 燒餅, 三杯, 涼麵, 胡椒餅, 薑母鴨, 麻糬, 韓式拌飯
  except: 芝麻菜, 芝麻葉, 芝麻蕉, 亞麻油

- id: mango
  name: {en: mango, zh: 芒果}
  words: mango, mangos, 芒果, 檬果, 情人果, 楊枝甘露

- id: sulphite
  name: {en: sulphites, zh: 亞硫酸鹽}
  called: sulfite, sulphur dioxide, sulfur dioxide, 二氧化硫, 亞硫酸
  words: sulfured, sulphured, sulfite, sulphite
  usually: wine, champagne, dried apricot, dried fruit, dried mango, golden raisin, 葡萄酒, 紅酒, 白酒, 金針乾, 乾金針, 蜜餞, 果乾, 杏桃乾, 筍乾, 蝦米

# Words that span several allergens.
- id: shellfish
  name: {en: shellfish, zh: 帶殼海鮮}
  called: 有殼海鮮, 蝦貝類
  covers: [crustacean, mollusc]
- id: seafood
  name: {en: seafood, zh: 海鮮}
  called: 海產, 海鮮類
  covers: [fish, crustacean, mollusc]
- id: nuts
  name: {en: nuts, zh: 堅果與花生}
  covers: [tree-nut, peanut]
