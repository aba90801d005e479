# How foods look in a photo. Every food and dish in foods/ can be named; this file says which are likely,
# which cannot be told apart, and how much they weigh. See docs/vision.md.

# What a meal is served in or on. A dish's share of it gives the portion.
plates: [an empty plate, an empty white plate, a patterned china plate, the rim of a plate, a plate, a white plate,
  an empty lunch box, a metal tray, a tray, a plastic container, a frying pan, porcelain]
bowls: [an empty bowl, a bowl]

# What lies around a meal.
surroundings: [a table, a wooden table, a tablecloth, a white background, a black background, a wall, a floor,
  chopsticks, a fork, a spoon, a hand, a person, a napkin, text, a shadow, a cable, a glass surface,
  a kitchen counter, a metal frame, a phone, paper wrapping]

# What a picture with no food may be of.
other_subjects: [a person, a face, a child, a group of people, a hand, a foot, skin, a cat, a dog, a bird, a horse,
  a farm animal, a wild animal, an insect, fish swimming in an aquarium, a flower, a tree, a house plant, grass,
  a landscape, a mountain, the sea, the sky, a street, a building, a temple, a room, a kitchen, an office, a gym,
  a shop, a car, a bus, a bicycle, an aeroplane, furniture, a desk, a computer, a keyboard, a phone, a machine,
  a tool, clothes, shoes, a bag, a toy, a ball, a book, coins, stones, a brick wall, fabric, pills,
  a medicine bottle, bathroom scales, a document, a page of text, a receipt, a menu, a nutrition facts label,
  a screenshot, a chart, a map, a logo, a cartoon, a drawing, a qr code, an x-ray, a pattern, random noise,
  a plain colour, a gradient, darkness, a blur, an empty cup, an empty table]

# Often on a plate, so they win a close call.
common: [
  white rice, brown rice, multigrain rice, purple rice, congee, oatmeal, quinoa, noodles, pasta, white bread, toast,
  bagel, croissant, mantou, youtiao, pancake, waffle, dinner roll, granola, cornflakes, sweet potato, potato, corn,
  corn kernels, pumpkin, french fries, hash brown, mashed potato, roast potatoes, chickpeas, black beans,
  dumplings, potstickers, soup dumplings, pork bun, scallion pancake, egg crepe, pan fried radish cake, zongzi,
  egg, fried egg, scrambled eggs, tea egg, braised egg, omelette, steamed egg, dried radish omelette,
  tomato and egg stir fry, carrot and egg stir fry, tofu, braised tofu, fried tofu, mapo tofu, braised dried tofu,
  edamame, chicken, chicken breast, chicken leg, chicken wing, fried chicken, fried chicken leg,
  fried chicken cutlet, braised chicken leg, chicken nuggets, popcorn chicken, three cup chicken, kung pao chicken,
  poached chicken, chicken curry, pork, pork chop, fried pork chop, braised pork belly, sweet and sour pork,
  char siu, bacon, ham, sausage, taiwanese sausage, meatballs, beef, steak, salmon, mackerel, steamed fish,
  pan fried fish, fried fish fillet, shrimp, squid, clams,
  stir fried cabbage, stir fried bok choy, stir fried water spinach, stir fried sweet potato leaves,
  stir fried spinach, stir fried bean sprouts, stir fried mushrooms, stir fried bamboo shoots, braised napa cabbage,
  broccoli, cauliflower, green beans, asparagus, brussels sprouts, zucchini, eggplant, loofah, bitter melon, okra,
  baby corn, carrot, tomato, cherry tomatoes, cucumber, bell pepper, salad greens, raw spinach, mixed vegetables,
  roast vegetables, caesar salad, mushrooms, wood ear, braised kelp, kimchi, olives, avocado,
  apple, banana, orange, mandarin, guava, papaya, watermelon, pineapple, mango, grapes, strawberries, blueberries,
  raspberries, blackberries, kiwi, pear, peach, cantaloupe, honeydew, dragon fruit, wax apple,
  almonds, peanuts, walnuts, mixed nuts, plain yogurt, cheddar, whole milk, soy milk, black coffee, latte, black tea,
  green tea, milk tea, bubble milk tea, orange juice, cola, beer, water,
  beef noodle soup, plain noodle soup, dry noodles, fried noodles, fried rice noodles, ramen, pho, instant noodles,
  braised pork rice, chicken rice, egg fried rice, chicken curry rice, gyudon, bibimbap, sushi, nigiri, hot pot,
  miso soup, egg drop soup, corn soup, hot and sour soup, wonton soup, fish ball soup, chicken soup,
  oyster omelette, stinky tofu, spaghetti bolognese, tomato pasta, carbonara, cheese pizza, pepperoni pizza,
  hamburger, cheeseburger, hot dog, ham and egg sandwich, ham and cheese sandwich, burrito,
  sponge cake, chocolate cake, cheesecake, cookie, doughnut, muffin, ice cream, tofu pudding, shaved ice, potato chips]

# Seldom seen by themselves, so they must be plain to see.
rare:
  tags: [condiment]
  words: [uncooked, powder, flour, wrapper, broth, essence, germ, breadcrumbs]
  names: [dry pasta, dry wheat noodles, dry misua, dry red vermicelli, dry instant noodles, dry glass noodles,
    dry tapioca pearls, raw egg, raw pork belly, raw chicken breast, egg white, egg yolk, chicken skin, whey protein,
    fried yi noodles, instant cereal drink mix, evaporated milk, dried shiitake, garlic, ginger, spring onion,
    string cheese]

# Several dishes side by side, which are better named and weighed one by one.
trays:
  words: [bento]
  names: [buffet plate, full english breakfast, steak and vegetables, night market steak, teppanyaki,
    bento side dishes, cantonese roast meat rice]

# Other dishes are served on these, and hide part of them.
beds:
  names: [white rice, brown rice, multigrain rice, purple rice, noodles, pasta]

# A photo cannot tell these apart. The first is shown, and the member can correct it.
alike:
  - [white rice, sushi rice, sticky rice, lard rice]
  - [brown rice, taiwanese brown rice]
  - [toast, buttered toast, thick toast]
  - [whole wheat bread, wheat bread, whole wheat toast]
  - [french fries, small fries, medium fries, large fries]
  - [dumplings, chive dumplings, vegetarian dumplings, beef dumplings, steamed dumplings]
  - [pork bun, bamboo shoot bun, vegetable bun, red bean bun, sesame bun, taro bun, custard bun]
  - [hamburger, big mac]
  - [stir fried cabbage, cabbage, blanched cabbage]
  - [stir fried bok choy, bok choy, baby bok choy, blanched bok choy]
  - [stir fried water spinach, water spinach, blanched water spinach]
  - [stir fried sweet potato leaves, sweet potato leaves, blanched sweet potato leaves]
  - [stir fried spinach, spinach, blanched spinach]
  - [stir fried bean sprouts, bean sprouts, soybean sprouts]
  - [stir fried water snowflake, water snowflake stems]
  - [stir fried bird's nest fern, bird's nest fern]
  - [stir fried chayote shoots, chayote shoots]
  - [stir fried taiwanese lettuce, taiwanese lettuce, blanched lettuce]
  - [braised napa cabbage, napa cabbage]
  - [broccoli, stir fried broccoli, blanched broccoli]
  - [green beans, yardlong beans]
  - [salad greens, lettuce, romaine]
  - [edamame, salted edamame]
  - [braised kelp, kelp]
  - [chicken breast, pan fried chicken breast, ready to eat chicken breast, turkey breast]
  - [chicken thigh, skinless chicken thigh, pan fried chicken thigh]
  - [fried pork chop, tonkatsu]
  - [steak, ribeye, beef tenderloin, flank steak]
  - [ground beef, lean ground beef]
  - [salmon, pan fried salmon]
  - [mackerel, salted mackerel]
  - [cod, haddock, pollock, halibut, greenland halibut, sole, basa]
  - [canned tuna, tuna in oil]
  - [peanuts, salted peanuts]
  - [mandarin, clementine]
  - [plain yogurt, greek yogurt, full fat greek yogurt, low fat yogurt]
  - [whole milk, low fat milk, semi skimmed milk, skim milk, long life milk, goat milk, buttermilk, kefir]
  - [soy milk, unsweetened soy milk]
  - [black coffee, decaf, instant coffee, sweetened coffee]
  - [latte, sweetened latte, oat latte, soy latte, white coffee]
  - [milk tea, fresh milk tea, oolong milk tea, green milk tea, large breakfast milk tea, medium breakfast milk tea]
  - [bubble milk tea, bubble tea with fresh milk, bubble green milk tea]
  - [cola, diet cola]
  - [beer, light beer]

# What to look for, where the name does not say.
described:
  ants climbing a tree: glass noodles with minced pork
  lion's head meatball: a large braised pork meatball
  stir fried water snowflake: thin hollow green stems, stir fried
  water snowflake stems: thin hollow green stems
  hundred layer tofu: sliced springy tofu
  a gei: fried tofu stuffed with glass noodles, in red sauce
  bawan: a translucent taiwanese meatball dumpling in sauce
  wheel cake: imagawayaki
  sun cake: a round flaky taiwanese pastry
  egg crepe: taiwanese dan bing, a sliced rolled egg crepe
  egg: a hard boiled egg
  potato: boiled potatoes
  corn: corn on the cob
  chicken: pieces of cooked chicken
  pork: slices of cooked pork
  beef: slices of cooked beef
  turkey: sliced roast turkey
  duck: roast duck meat
  goose: sliced goose meat
  lamb: cooked lamb meat
  goat: cooked goat meat
  veal: cooked veal
  salmon: a cooked salmon fillet
  sole: a cooked sole fillet
  rocket: arugula leaves
  kiwi: kiwi fruit
  mandarin: a mandarin orange
  orange: an orange fruit
  dates: dried dates
  water: a glass of water
  pumpkin: pieces of cooked pumpkin

# What a detector's classes mean. Any other class is looked up among the names of foods.
vessel_classes: [plate, bowl, basin, dish, tray, lunch box]
classes:
  grain: {tags: [group:grain]}
  protein meat: {tags: [meat, fish, crustacean, mollusc], words: [egg, eggs, omelette]}
  protein bean: {words: [tofu, edamame, soybeans, soy milk, natto, tempeh, mock meat]}
  vegetable: {tags: [group:vegetable]}
  green vegetables: {tags: [group:vegetable]}
  fruit: {tags: [group:fruit]}
  dairy: {tags: [group:dairy]}
  nuts: {tags: [group:nuts]}
  rice: {words: [rice]}
  noodles: &noodles {words: [noodle, noodles, ramen, udon, soba, pho, misua]}
  noddles: *noodles  # as Objects365 spells it
  pasta: {words: [pasta, spaghetti, carbonara, macaroni]}
  dumpling: {words: [dumpling, dumplings, potstickers, wontons, shumai]}
  baozi: {words: [bun, mantou]}
  egg: {words: [egg, eggs]}
  bread: {categories: [Bread, Bakery]}
  sandwich: {words: [sandwich, burger, hamburger, blt, banh mi]}
  pizza: {words: [pizza]}
  cake: {categories: [Cakes and pastries]}
  cup: {tags: [meal:drink]}

# Grams on each square centimetre of plate that a food covers. The last rule that fits applies.
# 0 means that area says little, as with a drink or a burger, and the usual serving is taken.
usual_heap: 1.4
heaps:
  - {grams: 1.0, tags: [group:vegetable]}
  - {grams: 0.5, categories: [Oils and fats, Other oils, Cream and dressings, Seeds and nut butters, Seasonings, Sauces,
       Sweet spreads]}
  - {grams: 1.3, tags: [group:fruit]}
  - {grams: 0.8, tags: [group:nuts], categories: [Bread, Bakery, Breakfast cereals, Dried fruit]}
  - {grams: 0.4, categories: [Sweets and packet snacks],
     names: [salad greens, lettuce, romaine, raw spinach, rocket, watercress, alfalfa sprouts, kale, raw cabbage,
       red cabbage, mizuna, tatsoi, bacon, ham, salami, pepperoni, cheese slice, pork floss, fish floss, nachos]}
  - {grams: 0.7, names: [caesar salad, chicken salad, french fries, sweet potato fries, onion rings, cheese pizza,
       pepperoni pizza, hawaiian pizza, scallion pancake, broccoli, cookie]}
  - {grams: 1.0, names: [pork chop, fried pork chop, fried chicken cutlet, fried fish fillet, hash brown]}
  - {grams: 0.5, names: [fried egg]}
  - {grams: 0.1, categories: [Herbs and spices], names: [nori, bonito flakes, popcorn]}
  - {grams: 0, tags: [meal:drink],
     words: [soup, congee, hot pot, ramen, pho, laksa, burger, hamburger, cheeseburger, sandwich, onigiri, burrito, wrap,
       bento, shaved ice],
     categories: [Noodle soups, Soups, Hot pot, More soups and pots, Sweet soups and ices, Rice balls]}
