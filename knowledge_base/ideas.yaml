# The foods that ideas are chosen from, by their everyday names: what people commonly eat, and a dietitian
# would suggest. Their order is worked out from the tables. `regions` adds foods for one authority's members,
# and `elsewhere` for everyone else.

staples:
  everywhere: >-
    egg, chicken breast, salmon, mackerel, shrimp, clams, oysters, beef, pork tenderloin, tofu, edamame, unsweetened soy milk,
    low fat milk, plain yogurt, greek yogurt, cheddar, oats, brown rice, white rice, whole wheat bread, sweet potato, potato, corn, pumpkin,
    apple, banana, orange, grapes, strawberries, blueberries, pineapple, watermelon, kiwi, mango, papaya, pear, peach, avocado,
    broccoli, spinach, cabbage, carrot, cauliflower, cucumber, tomato, bell pepper, green beans, lettuce, onion, mushrooms, eggplant,
    almonds, walnuts, peanuts, cashews, pumpkin seeds
  regions:
    tw: >-
      tilapia, pacific saury, dried small fish, pork liver, duck blood, dried tofu, tofu skin, seitan, adzuki beans, mung beans, rice noodles,
      glass noodles, guava, wax apple, asian pear, mandarin, dragon fruit, cherry tomatoes, sweet potato leaves, bok choy, amaranth greens,
      chinese broccoli, water spinach, napa cabbage, loofah, winter melon, bean sprouts, wood ear, shiitake, black sesame powder
  elsewhere: >-
    turkey breast, canned tuna, cod, sardines, mussels, lean ground beef, tempeh, lentils, chickpeas, black beans, kidney beans, cottage cheese,
    quinoa, whole wheat pasta, green peas, raspberries, cherries, plum, cantaloupe, kale, brussels sprouts, asparagus, zucchini, chia seeds,
    sunflower seeds

meal:breakfast:
  everywhere: egg, scrambled eggs, greek yogurt, plain yogurt, low fat milk, unsweetened soy milk, oatmeal, whole wheat toast, banana, egg sandwich, tuna sandwich
  regions:
    tw: >-
      tea egg, ready to eat chicken breast, egg crepe, tuna egg crepe, vegetable egg crepe, pork and egg toast, mantou with egg, multigrain mantou,
      savoury soy milk, sweet potato, tuna onigiri, chicken congee, milkfish congee
  elsewhere: omelette, cottage cheese, overnight oats, avocado toast, yogurt with granola, peanut butter toast, muesli, canadian bacon, turkey sandwich, fruit smoothie

meal:main:
  everywhere: pan fried salmon, pan fried chicken breast, steak and vegetables, garlic shrimp, chicken salad, chicken stir fry, steamed fish, braised tofu
  regions:
    tw: >-
      healthy bento, vegetarian bento, salmon bento, salted poached chicken, tomato and egg stir fry, steamed egg, pork with green pepper,
      beef with scallions, tofu and greens soup, fish soup, tainan beef soup, vegetarian hot pot, vegetarian dumplings, chicken congee, cold tofu
  elsewhere: >-
    cod, pork chop, omelette, tempeh, greek salad, lentil soup, minestrone, dal, chili con carne, beef stew, chicken wrap, turkey sandwich,
    tomato pasta, spaghetti bolognese, roast vegetables, chicken curry

meal:snack:
  everywhere: apple, banana, orange, grapes, strawberries, blueberries, kiwi, egg, edamame, greek yogurt, plain yogurt, almonds, walnuts, low fat milk
  regions:
    tw: guava, cherry tomatoes, tea egg, unsweetened soy milk, sweet potato, corn, steamed egg, plain tofu pudding, almonds with dried fish
  elsewhere: carrot, hummus, string cheese, cottage cheese, popcorn, pumpkin seeds, pear

meal:drink:
  everywhere: water, sparkling water, lemon water, green tea, black coffee, latte, herbal tea, low fat milk, unsweetened soy milk
  regions:
    tw: barley tea, oolong tea, unsweetened drinking yogurt
  elsewhere: kefir

# What a convenience store sells ready to eat.
meal:store:
  everywhere: banana, apple, plain yogurt, low fat milk, almonds, chicken salad, tuna sandwich
  regions:
    tw: tea egg, ready to eat chicken breast, sweet potato, unsweetened soy milk, tuna onigiri, edamame
  elsewhere: egg, string cheese, greek yogurt, turkey sandwich, hummus

# The parts of a day's plan, besides its lunch and dinner dishes, which come from meal:main.
plate:protein:
  everywhere: egg, scrambled eggs, greek yogurt
  regions:
    tw: tea egg, unsweetened soy milk, ready to eat chicken breast
  elsewhere: cottage cheese, omelette, tofu
plate:cereal:
  everywhere: oatmeal, whole wheat toast
  regions:
    tw: multigrain mantou, sweet potato
  elsewhere: sweet potato
plate:staple:
  everywhere: brown rice, sweet potato
  regions:
    tw: white rice
  elsewhere: quinoa, whole wheat pasta, potato
plate:oil:
  everywhere: olive oil
plate:snack:
  everywhere: plain yogurt, low fat milk, almonds, walnuts, edamame, pumpkin seeds

# Added for someone who asks what is high in sodium, sugar, fat, cholesterol, caffeine or calories.
to_watch:
  everywhere: >-
    cup noodles, ham, bacon, pepperoni pizza, cheeseburger, fried chicken, french fries, potato chips, cola, energy drink, black coffee, black tea,
    latte, dark chocolate, ice cream, chocolate cake, doughnut, croissant, orange juice, ribeye, chicken liver, squid
  regions:
    tw: beef noodle soup, spicy hot pot, taiwanese sausage, bubble milk tea, sweetened black tea, fried chicken cutlet, braised pork belly, pineapple bun, oden
  elsewhere: salami, sausage, chicken noodle soup, milkshake, muffin, lemonade
