"""Numerals, short forms and words that sound alike. The pairs are model-written."""

import pytest

from game.rules.judge import answers_match, group_answers, meaning, same_answer

SAME = {
    "numerals": """Frozen II=Frozen 2, Henry VIII=Henry 8, Henry VIII=henry the eighth, Henry 8th=Henry VIII,
        Rocky IV=rocky four, Elizabeth I=Elizabeth the first, Louis XIV=louis 14, World War II=world war 2,
        WWII=ww2, Toy Story III=toy storey 3, GTA V=gta 5, Henry VIII=henery the eigth, Shrek II=shreck 2,
        Super Bowl LVIII=super bowl 58, Charles III=Charles the 3rd, henryviii=Henry 8, Malcolm X=malcom x,
        fourty=40, Episode V Empire=episode 5 empire, Henry Ⅷ=Henry 8, dental x ray=dental xrays,
        you and I=you & i,
        King Henry VIII of England=king henry the eighth of england, Henry the VIII=Henry VIII""",
    "n": """fish n chips=fish and chips, mac 'n' cheese=mac and cheese, rock'n'roll=rock and roll,
        rock 'n' roll=rocknroll, salt n peper=salt & pepper, hide-n-seek=hide and seek,
        fish an chips=fish n chips,
        Guns N' Roses=guns and roses, pick ’n’ mix=pick and mix, fish'n chips=fish and chips,
        macncheese=mac and cheese""",
    "short forms": """Mr Bean=Mister Bean, Dr Who=doctor who, Mrs Claus=missus claus, Mrs. Claus=misses claws,
        St Patrick=Saint Patrick, Sesame St=sesame street, Mt Everest=mount everest, Dr. Seuss=docter seuss,
        Prof Snape=professor snape, Capt Hook=captain hook, Abbey Rd=abbey road, dr=doctor,
        5 km=five kilometres,
        plants vs zombies=plants versus zombies, cats v dogs=cats vs dogs, xmas tree=christmas tree,
        Mr. Bean=mrbean, Mr Been=mister bean, main st station=main street station, Bowser Jr=bowser junior,
        Mrs Doubtfire=missis doubtfire, mrbeen=Mr Bean, Dr Seuss=dr soos""",
    "clipped words": """hippo=hippopotamus, hipo=hippopotamus, hippos=hipapotamus, rhino=rhinoceros,
        plane=aeroplane, mobile phone=mobile telephone""",
    "fractions": """1/2=a half, ½=half, 1/2=one half, 1/4=a quarter, 3/4=three quarters, 3/4=three fourths,
        1/3=a third, 2/3=two thirds, 1 1/2=one and a half, 2½=two and a half, 1/2 hour=half an hour,
        1/8=an eighth, 9 3/4=nine and three quarters, 1/4=a fourth, 1/2=haf, 24/7=twenty four seven""",
    "sounds in a phrase": """polar bear=poler bare, teddy bear=tedy bare, paw patrol=pore patrol,
        mickey mouse=micky mous, winnie the pooh=winny the poo, buzz lightyear=buz lite year,
        blue whale=blew wail, sea horse=see hoarse, fairy tale=fairy tail, peppa pig=pepper pig,
        santa claus=santa claws, sunflower=sun flour, good night=good knight, hot cross buns=hot cross bunz,
        ice cream sundae=ice cream sunday, teddy bears=teddy bare, teddybear=teddy bare, red rose=read rows,
        harry potter=hary poter, scooby doo=skooby do, rain deer=rain dear, reindeer=rain dear,
        paper plane=paper plain, steak pie=stake pie, minnie mouse=mini mouse, snow white=snow wite,
        baked beans=baked beens, right hand=write hand, jigsaw piece=jigsaw peace, high five=hi 5,
        hair brush=hare brush, darth vader=darth vaider,
        pork chop=pawk chop, tomato sauce=tomato source, dinosaur=dino sore, wonder woman=wunder wuman,
        chicken nuggets=chikin nugits, tooth fairy=toof fairy, hard wood=hard would,
        grizzly bear=grisly bare, killer whale=killer wail, blue jeans=blew genes, skateboard=skate bored""",
    "names and long words": """bluey=blooey, tyrannosaurus=tiranasorus, spaghetti bolognese=spageti bolonays,
        Spider-Man=spidermen, batman=batmen, triceratops=tryserratops, stegosaurus=stegasorus,
        pterodactyl=teradaktil, velociraptor=velosiraptor, diplodocus=diplodokus, hippopotamus=hipapotamus,
        rapunzel=rapunsle, cinderella=sinderela, pinocchio=pinokio, lasagne=lazanya, moana=mowana,
        minecraft=mynecraft, pokemon=pokeymon, gruffalo=grufalow, voldemort=voldimort, chewbacca=chewbaka,
        brachiosaurus=brakiosorus, chihuahua=chiwawa, rhinoceros=rinoserus, fortnite=fortnight,
        hogwarts=hogworts, charizard=charazard, elsa=elsuh,
        xylophone=zilafone, cappuccino=capachino, aladdin=aladin, ankylosaurus=ankilosorus, barbie=barby""",
}
DIFFERENT = {
    "numbers": """Henry VIII=Henry VII, Rocky II=Rocky III, Rocky IV=Rocky VI, Louis XIV=Louis XVI, WWI=WWII,
        Frozen II=Frozen, Frozen II=Frozen 3, henryviii=henryvii, Henry VIII=Henry the seventh, Rocky V=Rocky,
        Elizabeth I=Elizabeth II, Elizabeth I=Elizabeth, sixtyfive=sixtynine, fourty=fourteen, R2D2=R2D3,
        Apollo 11=Apollo 13, sixten=60, 1/2=1/3, 1/2=12, 1/3=2/3, 1/3=3rd, 1/4=4, 1 1/2=1/2, 21=twenty first,
        toystory2=toystory3, toystorytwo=toystoryten, Louis XVIII=Louis XVII, cake mix=cake 1009, 1/4=3/4,
        seventeenth=seventieth, Cars 2=cars, Henry VIII=henry, 1/2=2""",
    "short forms": """Mr Bean=Mrs Bean, Mr=Mrs, Mrs Smith=Miss Smith, Mr Smith=Ms Smith, Dr Who=Mr Who,
        Mr Bean=bean, vitamin n=vitamin and, St John=Sir John, fish n chips=fish n peas, Mr Men=Master Men,
        wizard of oz=wizard of ounce, Ms Marvel=Mrs Marvel""",
    "near misses in a phrase": """polar bear=polar beer, red car=red cat, big hat=big hut, hot dog=hot dig,
        black cat=black kite, pine tree=pin tree, red rose=red rice, full moon=fool moon, toy ship=toy sheep,
        big cap=big cape, my coat=my cot, ice cube=ice cub, green pear=green pier, fast car=fast care,
        vitamin c=vitamin k, plan b=plan d, big saw=big sea, wet hair=wet ear, pet bird=pet beard,
        race horse=race house, hot desert=hot dessert, my dinner=my diner, brown fur=brown fire,
        new bike=new book, old boat=old boot, big ball=big bowl, big ball=big bell, ice rink=ice ring,
        hot tea=hot tie, white rice=white rise, my mouth=my mouse, big cart=big cat, wild boar=wild bear,
        long walk=long work, big pool=big pull, fish cake=fish cook, good food=good foot, snow man=snow moon,
        nice suit=nice soot, blue eyes=blue ice, sweet peas=sweet peace, dog bowl=dog ball""",
    "a misspelling and another word": """slothh=cloth, orangutn=orange, jagwar=square, ferrit=current,
        stormz=story, repitition=reputation, inventer=invent, barricuda=barricade""",
    "single real words": "bare=bear, a bare=the bear, flour=flower, see=sea, knight=night, pore=paw",
    "names and long words": """stegosaurus=spinosaurus, stegasorus=tyrannosaurus, charmander=charmeleon,
        allosaurus=apatosaurus, megalodon=mastodon, batgirl=catgirl, velociraptor=oviraptor, bluey=bingo,
        brontosorus=brachiosaurus, gryffindor=griffin, bulbasaur=venusaur, spidermen=supermen, moana=mulan,
        ironman=iceman, minecraft=warcraft, blooey=gooey,
        roblox=robots, snowmen=snowwoman, digimon=pokemon, waluigi=luigi""",
}


def pairs(table):
    return [(kind, *pair.strip().split("=")) for kind, text in table.items() for pair in text.split(",")]


@pytest.mark.parametrize(("kind", "a", "b"), pairs(SAME))
def test_the_same_answer(kind, a, b):
    assert answers_match(a, b) and answers_match(b, a), kind


@pytest.mark.parametrize(("kind", "a", "b"), pairs(DIFFERENT))
def test_different_answers(kind, a, b):
    assert not answers_match(a, b) and not answers_match(b, a), kind


@pytest.mark.parametrize(
    ("wrote", "twin"),
    [("bare", "Bear"), ("flour", "Flower"), ("night", "Knight"), ("pair", "Pear"), ("wail", "Whale"),
     ("son", "The sun"), ("hair", "Hare"), ("dear", "Deer"), ("pairs", "Pear"), ("be", "Bees"), ("I", "Eye")],
)  # fmt: skip
def test_a_real_word_gives_way_only_when_its_twin_alone_is_listed(wrote, twin):
    assert answers_match(wrote, twin, [twin, "Cat"])
    assert meaning(wrote, [twin, "Cat"]) == twin
    assert not answers_match(wrote, twin, [twin, wrote])
    assert not answers_match(wrote, twin, ["Cat"])


def test_a_twin_is_one_whole_listed_answer_that_sounds_just_the_same():
    assert group_answers(["bare", "bears", "beer"], ["Bear", "Bare feet"]) == ((0, 1), (2,))
    assert not answers_match("bare", "bear", ["Polar bear"])
    assert not answers_match("pare", "pear", ["Pear", "Pair"])


def test_a_blank_may_repeat_a_short_form_either_way():
    assert same_answer("mister bean", "bean", printed="MR ____")
    assert same_answer("fish n chips", "chips", printed="FISH AND ____")


def test_the_printed_word_makes_a_phrase_of_an_answer_that_repeats_it():
    assert same_answer("teddy bare", "bear", printed="TEDDY ____")
    assert not same_answer("teddy beer", "bear", printed="TEDDY ____")


def test_numerals_and_short_forms_keep_their_writing():
    assert [meaning(text) for text in ("Henry VIII", "Mr Bean", "½")] == ["Henry VIII", "Mr Bean", "½"]
    assert meaning("henry 8", ["Henry VII", "Henry VIII"]) == "Henry VIII"
