"""The Chinese around the foods in a message: what joins them, and what is only talk."""

import re

from bot.nutrition.meals import numbers
from bot.retrieval.language.script import fold
from bot.retrieval.language.stopwords import CHINESE_STOPWORDS


def _words(words: str) -> frozenset[str]:
    return frozenset(fold(words).split())


# Times, prices and the like, whose numbers are no amounts.
SKIPPED = re.compile(
    rf"{numbers.CHINESE} ?(?:点(?:半|钟|多"
    rf"|\d\d?分?)?(?![\d一二三四五六七八九心])|个?(?:小时|钟头|礼拜|星期)|分钟|块钱"
    r"|元|大卡|卡路里|卡(?!拉|啦)|公里|个人|位|天|次|餐"
    r"|月\d\d?[日号]?|号|楼)|(?:星期|礼拜|周)[一二三四五六日天]"
    r"|吃饭(?![配加半一两\d])|第[一二三四五\d]|小7|85度c|50岚"
)
EATING = _words(
    "吃 喝 嗑 喫 啃 點了 買了 買 叫了 煮了 做了 吃了 喝了 來了 吃完 喝完 吃掉 喝掉 吃的是 改吃 改喝"
)
AND = _words(
    """
    和 跟 與 及 以及 還有 加上 再加 外加 另外 另加 配上 配著 搭配 搭 然後 接著 再來 或 或是 還是 並 兼 但 但是
    """
)
WITH = _words("加 加了 加點 配 夾 沾 淋 拌 抹 塗 佐 附 泡 放 撒 灑 有")
# What follows was not eaten.
DENIAL = _words(
    """
    不加 不要 沒加 沒有加 沒放 不放 不含 沒吃 沒有吃 不吃
    沒喝 沒有喝 不喝 沒有 去掉 拿掉 免 代替 取代 而不是 不是
    想吃 想喝 本來要吃 挑掉 不喜歡 討厭
    """
)
LEFT = _words("沒吃 沒有吃 不吃 沒喝 沒有喝 不喝 去掉 拿掉 挑掉 不要")  # these may also follow their food
REPLACED = _words("換成 改成 換 改為")  # what went before was not eaten

COOKING = _words(
    """
    炒 清炒 快炒 蒜炒 燙 川燙 汆燙 水煮 煮 蒸 清蒸 烤 炭烤
    碳烤 鹽烤 煎 香煎 乾煎 炸 油炸 酥炸 氣炸 滷 魯 燉 清燉
    紅燒 涼拌 醃 燻 煙燻 焗烤 舒肥 生 熟 冰 熱 溫 常溫
    冷 現榨 現煮 鮮 新鮮 原味 辣 麻辣 香辣 微辣 小辣 中辣 大辣
    不辣 加辣 去冰 少冰 微冰 正常冰 多冰 去皮 帶皮 去骨 無骨
    低脂 脫脂 全脂 無糖 微糖 半糖 少糖 低糖 全糖 有糖 含糖
    日式 韓式 泰式 港式 台式 中式 西式 法式 義式 越式
    古早味 手工 招牌 自製 家常 綜合 有機 蒜香 蒜味 椒鹽 黑胡椒
    三分熟 五分熟 七分熟 全熟 半熟 絲 丁 末 切片 口味 少油 少鹽 無鹽 無調味
    """
)
SIZES = {
    "大": "large",
    "加大": "large",
    "特大": "extra large",
    "中": "medium",
    "小": "small",
    **dict.fromkeys(_words("迷你 一點點 少許 少量"), "mini"),
}

CHATTER = CHINESE_STOPWORDS | _words(
    """
    今天 今日 今早 今晚 昨天 昨日 昨晚 前天 明天 早上 早晨
    上午 中午 下午 傍晚 晚上 半夜 凌晨 睡前 起床 飯後 飯前
    餐後 餐前 剛剛 剛才 剛 稍早 之後 之前 後來 後 前 先 再 最後 現在 週末 假日 平常 每天
    早餐 早飯 早午餐 午餐 午飯 中餐 中飯 晚餐 晚飯 宵夜
    消夜 點心 下午茶 正餐 這餐 加餐 沒吃完 沒喝完 吃不完 喝不完 用餐 聚餐 主食 主菜
    配菜 小菜 附餐 套餐 飲料 甜點 東西 食物 外食 外送 外帶 內用 早 午 晚
    家 家裡 公司 學校 辦公室 附近 樓下 巷口 路邊 路邊攤
    夜市 市場 餐廳 飯店 小吃店 麵店 麵攤 早餐店 便當店 飲料店
    咖啡廳 咖啡店 火鍋店 店 店裡 自助餐 超商 便利商店 超市
    小七 全家 萊爾富 全聯 好市多 麥當勞 肯德基 摩斯 星巴克
    手搖 手搖飲 請 路易莎 八方雲集 茶水間
    媽媽 爸爸 媽 爸 阿嬤 阿公 奶奶 外婆 婆婆 老婆 老公 男友 女友 朋友 同事 同學 家人 小孩 兒子 女兒 老闆 大家
    上班 下班 加班 上課 下課 開會 運動 健身 跑步 回家 出門 逛 去 到
    從 用 做 來 送 帶 拿 叫 點 完 掉 過 著 得 地
    只 只有 只是 就是 一共 總共 共 各 約 大約 大概 差不多
    左右 多 少 些 一些 幾乎 整 全部 每 一起
    好 超 太 蠻 滿 真 有夠 非常 比較 好吃 好喝 難吃 美味
    飽 好飽 吃飽 餓 肚子 渴 嘴饞 撐 開心 罪惡 簡單 隨便 忍不住
    糖尿病 血糖 糖分 糖份 醣類 蛋白質 高蛋白質 蛋白尿 水腫 水分 水份 鹽分 鹽份 油脂 油膩 油煙 加油 酒精 血脂
    記錄 紀錄 記 幫 幫忙 新增 補記 熱量 哈 哈哈 呵呵 嗚 嗯 唉 囉 哇 沒 不
    """
)

# How drinks and chips are ordered at a counter: 大冰奶, 中薯.
SHORTHAND = re.compile("(?<=[大中小][冰温热])[奶红绿美拿豆]|(?<=糖)(?<!血糖)[红绿]|(?<=[大中小])薯")
IN_FULL = {fold(name[0]): fold(name) for name in "奶茶 紅茶 綠茶 美式咖啡 拿鐵 豆漿 薯條".split()}  # noqa: SIM905
# After a food's name, these make it a place or a heading: 水果店, 滷味：豆干、海帶, 關東煮的蘿蔔.
NOT_EATEN = re.compile(r"[店摊馆舖铺]|(?:: ?|的(?![饭面汤皮]))[^ -~一二两三四五六七八九十半大中小]")

# Meals that are put together from a counter. A list after one says what it held: 關東煮 白蘿蔔 黑輪.
PICKED = _words("火鍋 涮涮鍋 小火鍋 麻辣燙 麻辣鍋 關東煮 滷味 自助餐 鹹水雞 鹽水雞")
# A rare word that ends so is an animal or a plant, and no place or brand.
LIVING = tuple(_words("魚 獸 鼠 蛇 龍 鳥 蛙 蟲 鹿 龜 貝 螺 蟹 肉 菜 菇 果 草 豆"))

# A dish whose name ends so takes fillings and flavours before it: 鮪魚蛋餅 is one thing, not two servings.
TAKES_FILLING = tuple(
    _words(
        "餅 糕 包 吐司 厚片 三明治 堡 餃 貼 捲 酥 派 塔 糰 粥 湯 茶 汁 奶 乳 漿 冰 淋 凍 鍋 麵 飯 "
        "沙拉 優格 貝果 饅頭 拿鐵 咖啡 豆花"
    )
)
