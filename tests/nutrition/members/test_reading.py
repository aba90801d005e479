import unicodedata
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.nutrition.members.changes import age_of
from bot.nutrition.members.reading import Reader
from bot.nutrition.members.reading.words import load_words
from bot.nutrition.profile import Profile
from bot.nutrition.safety import load_safety

TODAY = date(2026, 3, 1)


@pytest.fixture(scope="module")
def reader(kb):
    safety = load_safety(kb, None)
    return Reader(kb.groups, load_words(None), lambda: safety)


@pytest.fixture(scope="module")
def read(reader):
    def read(text, profile=None, **options):
        changes = reader.read(text, profile or Profile(), TODAY, **options).changes
        shown = (
            f"age={age_of(c.value, TODAY)}"
            if c.field == "born" and c.value
            else f"{'-' * c.removes}{c.field}={c.value}"
            for c in changes
        )
        return "; ".join(shown)

    return read


def mistakes(read, table, **options):
    cases = [line.strip().partition(" => ") for line in table.strip().splitlines()]
    found = {text: (read(text, **options), expected) for text, _, expected in cases}
    return [f"{text}: {got}" for text, (got, expected) in found.items() if got != expected]


def test_measures(read):
    assert not mistakes(read, """
        I'm down to 68 kg => weight_kg=68.0
        weighed in at 71,5kg this morning => weight_kg=71.5
        my weight is 150 lbs => weight_kg=68.0
        I'm 5'7" and 11 st 4 => height_cm=170.2; weight_kg=71.7
        I am 5’11” => height_cm=180.3
        im 5 ft 4 in, 130 pounds => height_cm=162.6; weight_kg=59.0
        I'm six foot two => height_cm=188.0
        I'm 1.72m tall => height_cm=172.0
        I'm a 34 year old woman, 165cm, 60kg => age=34; sex=female; height_cm=165.0; weight_kg=60.0
        34F 165cm 60kg => age=34; sex=female; height_cm=165.0; weight_kg=60.0
        I'm 45, male => age=45; sex=male
        I just turned 40 => age=40
        I was born in 1990 => age=35
        I weigh 180 => weight_kg=81.6
        I was 80 kg last year but now I'm 72 kg => weight_kg=72.0
        I went from 80 kg to 75 kg => weight_kg=75.0
        I'm male, 52, desk job => sex=male; age=52; activity=inactive
        today's weight 81.9kg => weight_kg=81.9
        my current weight is 176 pounds => weight_kg=79.8
        我165/55 => height_cm=165.0; weight_kg=55.0
        I'm in 9th grade => age=14
        set my height to 181 => height_cm=181.0
        我身高165體重60 => height_cm=165.0; weight_kg=60.0
        身高１７０公分，體重６５．５公斤 => height_cm=170.0; weight_kg=65.5
        我今年三十五歲，女生 => age=35; sex=female
        我一百七十公分 六十八公斤 => height_cm=170.0; weight_kg=68.0
        我現在100台斤 => weight_kg=60.0
        我瘦到58公斤了 => weight_kg=58.0
        我45歲男性 => age=45; sex=male
        我70公斤蛋白質要吃多少 => weight_kg=70.0
        我是民國80年生 => age=34
        我是國中生 => age=13
        I'm in high school => age=16
    """)  # fmt: skip


def test_allergies_foods_and_medicines(read):
    assert not mistakes(read, """
        I'm down to 68 kg, and I found out I'm allergic to shrimp => weight_kg=68.0; allergies=crustacean
        I'm allergic to peanuts, Kiwi and sesame => allergies=peanut; allergies=Kiwi; allergies=sesame
        I have a severe peanut allergy => allergies=peanut
        I have peanut and egg allergies => allergies=peanut; allergies=egg
        allergic to shellfish => allergies=shellfish
        I'm allergic to eggs and had toast for breakfast => allergies=egg
        I'm allergic to soy what can I drink => allergies=soy
        can I eat tofu, I'm allergic to soy? => allergies=soy
        I can't have dairy, I'm allergic => allergies=milk
        我不能吃蛋，會過敏 => allergies=egg
        shrimp gives me hives => allergies=crustacean
        I'm not allergic to shrimp any more => -allergies=crustacean
        I outgrew my egg allergy => -allergies=egg
        我對蝦子和花生過敏 => allergies=crustacean; allergies=peanut
        我對蝦、蟹、奇異果過敏 => allergies=crustacean; allergies=奇異果
        我吃芒果會過敏 => allergies=mango
        我有花生過敏 => allergies=peanut
        對牛奶過敏，可以喝什麼 => allergies=milk
        我對蝦過敏可以吃什麼 => allergies=crustacean
        我對蝦不會過敏了 => -allergies=crustacean
        我已經不對花生過敏了 => -allergies=peanut
        I don't eat pork or beef => avoided=pork; avoided=beef
        我不吃牛肉 => avoided=牛肉
        I take Warfarin 5 mg every day => medicines=Warfarin
        I take warfarin after my surgery => medicines=warfarin
        I'm on metformin and lisinopril => medicines=metformin; medicines=lisinopril
        my doctor put me on simvastatin => medicines=simvastatin
        is spinach ok with my warfarin? => medicines=warfarin
        I stopped taking warfarin => -medicines=warfarin
        我在吃可邁丁 => medicines=可邁丁
        我有在吃降血壓藥 => medicines=降血壓藥
        我在吃 warfarin，可以吃菠菜嗎 => medicines=warfarin
    """)  # fmt: skip


def test_conditions(read):
    assert not mistakes(read, """
        I have stage 3 CKD => groups=kidney-disease; kidney_stage=3
        I have kidney disease, stage 4 => groups=kidney-disease; kidney_stage=4
        I'm on dialysis => on_dialysis=True; groups=kidney-disease
        I have CKD but I'm not on dialysis => groups=kidney-disease; on_dialysis=False
        my eGFR is 28 => groups=kidney-disease
        I had a kidney transplant => groups=kidney-disease
        my doctor says my kidneys are only working at 30% => groups=kidney-disease
        I'm due in March => groups=pregnant
        my kidneys are failing => groups=kidney-disease
        my kidneys are fine now => -groups=kidney-disease
        I was diagnosed with type 2 diabetes last year => groups=diabetes
        I have high BP, diabetes and gout => groups=hypertension; groups=diabetes; other_conditions=gout
        As a diabetic, can I eat fruit? => groups=diabetes
        my wife and I both have diabetes => groups=diabetes
        I have diabetes and my dad has CKD => groups=diabetes
        I'm 20 weeks pregnant => groups=pregnant; groups=trimester-2
        I'm 22 weeks along => groups=pregnant; groups=trimester-2
        I'm pregnant with my second child => groups=pregnant
        I'm pregnant is sushi ok? => groups=pregnant
        I'm not pregnant => -groups=pregnant
        I had the baby => -groups=pregnant
        I'm breastfeeding my 3 month old => groups=breastfeeding
        I'm recovering from anorexia => groups=eating-disorder
        I used to have bulimia => groups=eating-disorder
        I'm vegetarian => groups=vegetarian
        I'm lactose intolerant => other_conditions=lactose intolerance
        我有慢性腎臟病第三期 => groups=kidney-disease; kidney_stage=3
        洗腎中 => on_dialysis=True; groups=kidney-disease
        我腎功能不好 => groups=kidney-disease
        我的腎沒問題了 => -groups=kidney-disease
        我有糖尿病和高血壓 => groups=diabetes; groups=hypertension
        我跟我媽都有腎臟病 => groups=kidney-disease
        我懷孕了可以喝咖啡嗎 => groups=pregnant
        懷孕20週 => groups=pregnant; groups=trimester-2
        我已經生了 => -groups=pregnant
        我在餵母奶 => groups=breastfeeding
        我以前有厭食症 => groups=eating-disorder
        我15歲想減肥 => age=15; goal=lose
        我吃素 => groups=vegetarian
    """)  # fmt: skip


def test_limits_habits_and_places(read):
    assert not mistakes(read, """
        my kidney team said 50 g protein a day => protein_g=50
        Dr told me: potassium under 2,000 mg and fluids 1.5 litres => potassium_mg=2000; fluid_ml=1500
        doctor says no more than 5 g of salt => sodium_mg=2000
        my protein limit is 45g => protein_g=45
        I'm 60 kg and my nephrologist wants me on 0.8 g/kg protein => weight_kg=60.0; protein_g=48
        醫生說我一天蛋白質50克，鉀2000毫克 => protein_g=50; potassium_mg=2000
        營養師叫我每天吃一千六百大卡 => energy_kcal=1600
        call me Mei => nickname=Mei
        my name is Sam Lee => nickname=Sam Lee
        叫我小華就好 => nickname=小華
        I'm pretty sedentary => activity=inactive
        I exercise 4 times a week => activity=active
        我一週運動兩次 => activity=low
        my goal is to gain weight => goal=gain
        I'm trying to lose weight => goal=lose
        I live in Taiwan => country=TW
        I live in Chicago => country=US; time_zone=America/Chicago
        我住台中 => country=TW
        我搬到日本了 => country=JP
        my time zone is Europe/Berlin => time_zone=Europe/Berlin
        my timezone is UTC+8 => time_zone=Etc/GMT-8
        I prefer imperial units => units=imperial
    """)  # fmt: skip


def test_what_is_not_said_of_the_writer_as_they_are_now_changes_nothing(read):
    assert not mistakes(read, """
        my dad has diabetes
        my dad has diabetes and takes metformin
        my son is 5, 18 kg, allergic to peanuts
        I have a son, 12 years old, allergic to nuts
        I have a diabetic husband
        I have a 2 year old
        I have a friend with kidney disease
        my dog is old, allergic to chicken
        John is diabetic
        my wife is pregnant
        my mum's doctor said 50 g protein a day
        my doctor said eggs have 6 g protein
        I'm a renal nurse
        I'm worried about diabetes
        I have a question about kidney disease
        I have a family history of diabetes
        if I'm pregnant and allergic to fish, what then?
        what if I weigh 90 kg
        suppose I have CKD
        I don't think I'm pregnant
        am I pregnant?
        I'm pregnant?
        will I get kidney disease?
        is 70 kg healthy for 170 cm?
        can I drink coffee while pregnant?
        I want to be 60 kg
        my goal weight is 60 kg
        I'm 5 kg overweight
        I lost 3 kg
        I was pregnant last year
        I used to take warfarin
        I was allergic to milk as a child
        I ate 200 g of rice
        I bought 25 kg of rice
        2 lbs of chicken
        I had a vegan burger
        I'm 100% sure
        I'm 15 minutes late
        I'm expecting a package
        I'm allergic to pollen
        I don't eat breakfast
        I don't eat enough vegetables
        I take milk in my tea
        I'm in trouble
        call me later
        my egfr is 95
        high blood pressure
        我爸有糖尿病
        我媽在洗腎，在吃可邁丁
        我女兒13歲，對蛋過敏
        我老婆懷孕了
        我家的狗對雞肉過敏
        寶寶8個月 9公斤
        如果我懷孕了可以喝咖啡嗎
        我是不是懷孕了
        我懷孕了嗎
        我會不會得糖尿病
        我生完可以喝酒嗎
        懷孕可以喝咖啡嗎
        糖尿病可以吃水果嗎
        有糖尿病的人可以吃水果嗎
        70公斤的人要吃多少蛋白質
        我想瘦到55公斤
        我去年懷孕
        我以前80公斤
        我瘦了3公斤
        我吃了一斤荔枝
        我買了30斤米
        我今天不吃飯
        我不吃早餐
        我鼻子過敏
        考營養師背的是纖維20克、蛋白質60克
        I can't have children
        my rent is due in March
        我叫了外送
        我是腎臟科護理師
        醫生叫我少吃鹽
        高血壓
    """)  # fmt: skip


def test_a_number_is_read_whole(read):
    assert not mistakes(read, """
        I weigh one hundred and fifty pounds => weight_kg=68.0
        I weigh a hundred kg => weight_kg=100.0
        I'm 5 foot 11.5 => height_cm=181.6
        I'm 17 and a half => age=17
        my doctor said two hundred fifty g carbs a day => carbohydrate_g=250
        my doctor said two thousand five hundred mg of potassium a day => potassium_mg=2500
        my doctor said one and a half litres of fluid a day => fluid_ml=1500
        my doctor said 1 1/2 litres of fluid a day => fluid_ml=1500
        my doctor said 1½ litres of fluid a day => fluid_ml=1500
        my doctor said 3/4 litre of fluid a day
        醫生說每天水分一公升半 => fluid_ml=1500
    """)  # fmt: skip


def test_what_is_said_of_one_thing_is_not_taken_for_its_neighbour(read):
    assert not mistakes(read, """
        I'm not pregnant, just diabetic => -groups=pregnant
        I stopped metformin, warfarin only => -medicines=metformin
        I have kidney disease with stage 2 hypertension => groups=kidney-disease; groups=hypertension
        我有高血壓第2期和腎臟病第4期 => groups=hypertension; groups=kidney-disease; kidney_stage=4
        I'm 18 and in high school => age=18
        醫生說蛋白質每公斤0.8克鈉2000毫克 => protein_g=48; sodium_mg=2000
    """, profile=Profile(weight_kg=60))  # fmt: skip


def test_a_clinicians_minimum_is_not_kept_as_a_limit(read):
    assert read("my doctor said at least 2 l of water a day") == ""
    assert read("my doctor said at least 80 g of protein a day") == "protein_g=80"


def test_a_command_takes_fields_by_name(read):
    profile = Profile(allergies=("crustacean", "kiwi"), medicines=("Warfarin",), groups=("pregnant",))
    assert not mistakes(read, """
        weight 70, height 175, age 34 => weight_kg=70.0; height_cm=175.0; age=34
        weight=70kg height=175cm => weight_kg=70.0; height_cm=175.0
        allergies: egg, lupin => allergies=egg; allergies=lupin
        nickname Sam, goal maintain => nickname=Sam; goal=maintain
        activity low, country DE => activity=low; country=DE
        time zone America/New_York => time_zone=America/New_York
        conditions: gout, diabetes => other_conditions=gout; groups=diabetes
        protein 50 g, sodium 2000 => protein_g=50; sodium_mg=2000
        pregnant => groups=pregnant
        remove shrimp => -allergies=crustacean
        remove warfarin and kiwi => -medicines=Warfarin; -allergies=kiwi
        remove pregnancy => -groups=pregnant
        clear goal => goal=None
        remove protein limit => protein_g=None
        allergies: none => -allergies=crustacean; -allergies=kiwi
        身高 170、體重 70、34 歲 => height_cm=170.0; weight_kg=70.0; age=34
        暱稱 小華 過敏：花生 => nickname=小華; allergies=peanut
        時區：台北 => time_zone=Asia/Taipei
        移除 蝦 => -allergies=crustacean
        蛋白質 60 克、鈉 2000 毫克 => protein_g=60; sodium_mg=2000
    """, profile=profile, is_command=True)  # fmt: skip


def test_a_fact_that_names_nobody_is_not_the_writers_while_someone_else_is_discussed(read):
    assert read("洗腎中", unsaid_is_writer=False) == ""
    assert read("我在洗腎", unsaid_is_writer=False)


def test_the_rest_of_a_message_is_left_for_others(reader):
    for text, rest in [
        ("I'm allergic to shrimp, and I had 2 eggs for breakfast", "I had 2 eggs for breakfast"),
        ("午餐吃了一碗飯，我對蝦過敏", "午餐吃了一碗飯"),
        ("我懷孕了想吃生魚片", "我懷孕了想吃生魚片"),
        ("I'm 70 kg and 175 cm.", ""),
    ]:
        assert reader.read(text, Profile(), TODAY).rest == rest


@given(st.integers(3, 7), st.integers(0, 11), st.integers(4, 30), st.integers(0, 13))
def test_imperial_measures_convert_exactly(reader, feet, inches, stones, pounds):
    height, weight = reader.read(f"I'm {feet}'{inches}\" {stones} st {pounds}", Profile(), TODAY).changes
    assert height.value == pytest.approx((12 * feet + inches) * 2.54, abs=0.051)
    assert weight.value == pytest.approx((14 * stones + pounds) * 0.45359237, abs=0.051)


@given(st.integers(10, 99), st.dates(date(2020, 1, 1), date(2040, 1, 1)))
def test_an_age_reads_back_as_given(reader, years, today):
    (change,) = reader.read(f"I'm {years} years old", Profile(), today).changes
    assert age_of(change.value, today) == int(Profile(born=change.value).age_on(today)) == years


PIECES = (
    "I'm|my |我|allergic to |對|過敏|, |and |0|999999|kg|'|歲|born 0000|doctor said |protein |g|İ"
    "|\u200b|remove |:|\n|十|點|?"
)


@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=3), max_size=12), st.booleans())
def test_the_rest_is_never_longer_than_the_message(reader, pieces, is_command):
    text = " ".join(pieces)
    said = reader.read(text, Profile(), TODAY, is_command=is_command)
    assert len(said.rest) <= len(unicodedata.normalize("NFKC", text))
