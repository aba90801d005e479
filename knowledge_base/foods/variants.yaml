# Ways of ordering a dish. `scales` multiplies an ingredient of its recipe.
- {en: [extra large], zh: [特大, 特大杯], kind: size, times: 1.8}
- {en: [large, big], zh: [大, 大杯, 大碗, 大份, 加大], kind: size, times: 1.4}
- {en: [medium], zh: [中, 中杯, 中碗, 中份], kind: size}
- {en: [small], zh: [小, 小杯, 小碗, 小份], kind: size, times: 0.7}

- {en: [no sugar, unsweetened, sugar free, without sugar, zero sugar, 0% sugar], zh: [無糖, 不加糖, 去糖, 不要糖], kind: sweetness, scales: {砂糖: 0}, topped_up: true}
- {en: [10% sugar], zh: [一分糖, 1分糖, 微微糖], kind: sweetness, scales: {砂糖: 0.1}, topped_up: true}
- {en: [25% sugar, quarter sugar], zh: [二分糖, 兩分糖, 2分糖], kind: sweetness, scales: {砂糖: 0.25}, topped_up: true}
- {en: [30% sugar, light sugar, low sugar], zh: [微糖, 三分糖, 3分糖, 低糖], kind: sweetness, scales: {砂糖: 0.3}, topped_up: true}
- {en: [half sugar, 50% sugar, half sweet], zh: [半糖, 五分糖, 5分糖], kind: sweetness, scales: {砂糖: 0.5}, topped_up: true}
- {en: [less sugar, 70% sugar, 75% sugar, less sweet], zh: [少糖, 七分糖, 7分糖, 八分糖, 減糖], kind: sweetness, scales: {砂糖: 0.7}, topped_up: true}
- {en: [full sugar, 100% sugar, regular sugar], zh: [全糖, 正常糖, 正常甜], kind: sweetness, scales: {砂糖: 1}, topped_up: true}

- {en: [half rice, less rice], zh: [飯少, 少飯, 半飯, 飯減半, 飯一半], kind: rice, scales: {白飯: 0.5, rice: 0.5}}
- {en: [no rice, without rice], zh: [不要飯, 去飯, 不加飯], kind: rice, scales: {白飯: 0, rice: 0}}
- {en: [extra rice], zh: [飯加量, 飯多], kind: rice, scales: {白飯: 1.5, rice: 1.5}}

# Some broth always clings to the noodles.
- {en: [broth left, without the broth, no broth], zh: [不喝湯, 沒喝湯, 湯沒喝, 湯不喝], kind: broth, scales: {高湯: 0.2, 雞高湯: 0.2, 牛肉高湯: 0.2, 蔬菜高湯: 0.2}}
- {en: [no mayonnaise, no mayo, without mayo], zh: [不加美乃滋, 不要美乃滋, 去美乃滋], kind: mayonnaise, scales: {美乃滋: 0, mayonnaise: 0}}
