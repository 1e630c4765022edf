import type { PlaceKind } from '../place-kinds.ts';

/**
 * Words for places, by kind and by what they usually name: a `building` stands by itself, a `room` lies inside one,
 * and `either` may be both. Commas part the words; plurals are found without being listed.
 */
export const PLACE_WORDS: Record<PlaceKind, { building?: string; room?: string; either?: string }> = {
  home: {
    building: `home, house, apartment, apt, flat, cottage, cabin, bungalow, villa, mansion, manor, residence, condo,
      condominium, penthouse, townhouse, farmhouse, homestead, household, duplex, hut, shack, chalet, lodge, lodging,
      dorm, dormitory, hall of residence, residence hall, hostel, hotel, motel, guesthouse, caravan, trailer, houseboat,
      castle, palace, barracks, dwelling, bedsit, tent, yurt, casa, maison, haus, wohnung,
      家, 住宅, 公寓, 宿舍, 别墅, 小屋, 民宿, 旅馆, 宾馆, 酒店, 四合院, 房子, 住所, 老宅`,
  },
  district: {
    building: `district, quarter, neighborhood, neighbourhood, town, village, city, suburb, downtown, uptown, midtown,
      borough, estate, hamlet, island, county, region, centre of town, town centre, town center, city centre, city center,
      小区, 社区, 街区, 城区, 老城, 新区, 镇, 村, 市中心`,
  },
  bedroom: {
    room: `bedroom, bed room, bedchamber, guest room, guestroom, spare room, dorm room, master suite, nursery, bunk room,
      sleeping quarters, kids room, dormitorio, chambre, schlafzimmer, 卧室, 卧房, 臥室, 睡房, 主卧, 次卧, 客房, 寝室, 儿童房`,
  },
  bathroom: {
    room: `bathroom, bath room, restroom, rest room, washroom, toilet, lavatory, loo, wc, ensuite, en suite, shower room,
      powder room, locker room, changing room, laundry, laundry room, utility room, 浴室, 卫生间, 洗手间, 厕所, 洗衣房, 更衣室`,
  },
  kitchen: {
    room: 'kitchen, kitchenette, pantry, scullery, galley, oven room, cocina, küche, 厨房, 廚房, 后厨, 茶水间',
  },
  living: {
    room: `living room, livingroom, living area, common room, sitting room, family room, front room, drawing room, lounge,
      parlor, parlour, den, playroom, game room, games room, tv room, rec room, break room, staff room, staffroom,
      sunroom, conservatory, wohnzimmer, 客厅, 客廳, 起居室, 休息室, 活动室`,
  },
  dining: { room: 'dining room, dining area, breakfast room, breakfast nook, dinette, 饭厅' },
  hall: {
    room: `hall, hallway, corridor, lobby, foyer, entrance, entryway, reception, landing, stairs, staircase, stairwell,
      vestibule, atrium, waiting room, mudroom, porch, elevator, 走廊, 大厅, 门厅, 玄关, 大堂, 前台, 楼梯`,
  },
  office: {
    building: `bank, town hall, city hall, post office, police station, fire station, courthouse, embassy, headquarters, hq,
      company, firm, agency, bureau, corporation, corp, inc, ltd, coworking, council, newspaper, startup,
      公司, 银行, 邮局, 派出所, 警察局, 消防站, 政府, 写字楼, 办公楼, 事务所, 报社`,
    either: `office, study, workplace, workspace, meeting room, conference room, boardroom, newsroom, cubicle, department,
      办公室, 辦公室, 会议室, 书房`,
  },
  lab: {
    either:
      'lab, laboratory, observatory, research center, research centre, clean room, 实验室, 實驗室, 研究所, 天文台',
  },
  school: {
    building: `school, college, university, uni, academy, institute, campus, polytechnic, kindergarten, preschool, daycare,
      nursery, nursery school, faculty, seminary, 学校, 學校, 大学, 大學, 学院, 中学, 小学, 高中, 幼儿园, 校园, 教学楼`,
    room: 'classroom, class room, lecture hall, lecture room, lecture theatre, lecture theater, seminar room, 教室',
  },
  library: { either: 'library, archive, reading room, study hall, study room, stacks, 图书馆, 圖書館, 阅览室, 自习室' },
  workshop: {
    building: `factory, mill, plant, foundry, warehouse, shipyard, boatyard, depot, smithy, forge, brewery, mine, works,
      construction site, building site, repair shop, 工厂, 工廠, 仓库, 工地, 修理厂`,
    either: `workshop, workroom, garage, shed, makerspace, storeroom, stockroom, storage, store room, stock room, cellar,
      basement, 车间, 作坊, 车库, 工坊, 储藏室, 地下室`,
  },
  studio: {
    either: `studio, atelier, pottery, darkroom, music room, art room, painting room, practice room, rehearsal room, craft room,
      radio station, backstage, dressing room, 工作室, 画室, 琴房, 录音棚, 排练厅`,
  },
  clinic: {
    building: `hospital, clinic, surgery, health center, health centre, medical center, medical centre, dentist, vet,
      veterinary, hospice, care home, nursing home, 医院, 醫院, 诊所, 卫生院, 养老院`,
    room: `ward, infirmary, emergency room, operating room, operating theatre, consulting room, exam room, treatment room,
      icu, sickbay, sick bay, medbay, 病房, 诊室, 急诊室, 手术室`,
  },
  cafe: {
    either: `cafe, caffe, coffee, coffee shop, coffee house, coffeehouse, coffee bar, espresso bar, juice bar, tea room,
      tearoom, tea house, teahouse, tea shop, roastery, ice cream parlor, ice cream parlour, ice cream shop, starbucks,
      咖啡馆, 咖啡館, 咖啡店, 咖啡厅, 茶馆, 茶楼, 茶室, 奶茶店`,
  },
  restaurant: {
    building: `restaurant, diner, bistro, brasserie, eatery, pizzeria, pizza, trattoria, taqueria, steakhouse, steak house,
      grill, deli, takeaway, noodle bar, noodle house, noodle shop, sushi, sushi bar, burger, ramen, buffet, food truck,
      cheesecake factory, chip shop, curry house, 饭店, 饭馆, 餐馆, 面馆, 酒楼, 小吃店, 火锅店, 快餐店, 烧烤店`,
    either:
      'cafeteria, canteen, dining hall, great hall, mess hall, mess, refectory, food court, lunchroom, 餐厅, 餐廳, 食堂',
  },
  bar: {
    either: `bar, pub, public house, tavern, inn, saloon, taproom, tap room, alehouse, nightclub, club, disco, karaoke,
      casino, beer garden, cocktail lounge, cantina, arms, red lion, white hart, royal oak, ktv, 酒吧, 酒馆, 夜店`,
  },
  bakery: {
    building: 'bakery, bakehouse, bake shop, cake shop, patisserie, boulangerie, 面包店, 面包房, 蛋糕店, 烘焙坊',
  },
  shop: {
    building: `shop, store, boutique, bookshop, bookstore, books, pharmacy, drugstore, chemist, florist, butcher, barber,
      barbershop, salon, hairdresser, tailor, laundromat, launderette, hardware, newsagent, kiosk, mall, emporium,
      shopping center, shopping centre, gas station, petrol station, outlet, supplies, supply,
      garden centre, garden center, flower shop, toy shop, pet shop, optician, jeweler, jeweller, thrift, antiques, comics,
      店, 商店, 书店, 药店, 药房, 商场, 小卖部, 铺`,
    room: 'shop floor, showroom, sales floor, fitting room',
  },
  market: {
    building: `market, supermarket, marketplace, grocery, grocer, greengrocer, grocery store, bazaar, mart, bodega,
      市场, 市場, 超市, 菜场, 集市, 夜市`,
  },
  gym: {
    either: `gym, gymnasium, fitness, fitness center, fitness centre, fitness studio, health club, sports hall, sports center,
      sports centre, leisure centre, leisure center, pool, swimming pool, lido, baths, dojo, yoga studio, dance studio, spa, sauna,
      tennis club, sports club, football club, golf club, boxing club, swimming club, climbing wall, recreation center,
      stadium, arena, rink, bowling alley, weight room, 健身房, 体育馆, 游泳池, 游泳馆, 瑜伽馆`,
  },
  theatre: {
    either: `theatre, theater, cinema, movies, playhouse, opera, opera house, concert hall, music hall, auditorium, stage,
      arcade, comedy club, community center, community centre, community hall, village hall,
      youth club, social club, senior center,
      剧院, 剧场, 电影院, 影院, 音乐厅, 礼堂`,
  },
  gallery: { either: 'gallery, museum, exhibition, planetarium, aquarium, 博物馆, 美术馆, 画廊, 展厅' },
  worship: {
    either: `church, chapel, cathedral, temple, mosque, synagogue, shrine, monastery, abbey, convent, gurdwara, prayer room,
      教堂, 寺, 庙, 寺院, 道观, 祠堂`,
  },
  park: {
    either: `park, playground, green, common, meadow, wood, woodland, forest, grove, trail, hill, mountain, zoo, campsite,
      cemetery, sports field, playing field, pitch, tennis court, basketball court, golf course, picnic area, track, quad,
      公园, 公園, 操场, 球场, 游乐场, 森林, 树林, 山, 动物园`,
  },
  garden: {
    either: `garden, yard, backyard, courtyard, patio, terrace, balcony, veranda, lawn, greenhouse, allotment, rooftop, roof,
      花园, 花園, 院子, 庭院, 后院, 阳台, 菜园`,
  },
  farm: {
    either: 'farm, ranch, orchard, vineyard, field, barn, stable, pasture, paddock, dairy, 农场, 农田, 果园, 牧场, 田',
  },
  waterside: {
    either: `beach, lake, pond, river, riverbank, river bank, riverside, lakeside, seaside, harbor, harbour, pier, dock, quay,
      wharf, marina, port, shore, bay, canal, creek, waterfront, boardwalk, lighthouse, 湖, 河, 湖边, 河边, 海边, 海滩, 码头, 池塘`,
  },
  street: {
    either: `street, road, avenue, lane, boulevard, alley, square, plaza, row, drive, crescent, bridge, promenade, sidewalk,
      bus stop, station, subway, airport, parking lot, car park, 街, 路, 巷, 胡同, 广场, 车站, 地铁站, 停车场, 桥`,
  },
  other: {
    building: 'building, block, tower, center, centre, complex, 楼, 大厦, 中心',
    room: 'room, chamber, 房间, 室',
  },
};

export const BED_WORDS = 'bed, bunk, cot, crib, futon, hammock, mattress, sleeping bag, 床';

export const OBJECT_WORDS = `${BED_WORDS}, desk, table, chair, armchair, sofa, couch, bench, stool, seat, seating, booth,
  counter, till, register, checkout, shelf, shelves, bookshelf, bookcase, wardrobe, closet, cupboard, cabinet, dresser,
  nightstand, stove, oven, fridge, refrigerator, freezer, sink, microwave, toaster, kettle, machine, maker, dishwasher,
  shower, bath, bathtub, tub, mirror, tv, television, computer, laptop, console, piano, guitar, easel, kiln, wheel,
  workbench, whiteboard, blackboard, chalkboard, board, podium, fireplace, lamp, rug, window, door, fountain, swing, slide,
  sandbox, statue, tree, flower bed, treadmill, weights, mat, rack, aisle, stall, stand, jukebox, dartboard, microphone,
  printer, microscope, telescope, spot, corner, kitchen island, sectional, settee, loveseat, recliner, foosball, harp,
  cello, drums, drum kit, lectern, mailbox, washer, dryer, painting, poster,
  桌, 桌子, 椅, 椅子, 沙发, 柜, 柜台, 书架, 货架, 灶, 灶台, 炉, 冰箱, 电视, 电脑, 钢琴, 机, 浴缸, 马桶, 喷泉, 秋千`;

export const FURNITURE_OR_ROOM_WORDS =
  'bar, coffee bar, espresso bar, stage, aquarium, arcade, toilet, pantry, stairs, staircase, elevator';

/** Parts of a building that hold rooms. */
export const FLOOR_WORDS = `floor, upstairs, downstairs, storey, level, wing, deck, annex,
  楼上, 楼下, 一楼, 二楼, 三楼, 四楼, 层`;

/** A bedroom in a home that has no other. */
export const SPARE_ROOM_WORDS = 'loft, attic, garret, quarters, 阁楼';
