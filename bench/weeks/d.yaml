- name: Callum Reid
  age: 26
  says: "my flatmate. picker at the depot, 6-2 mon to fri, so his alarm wakes the whole flat at 5. xbox every night. red lion on a friday from about 7. has never once cleaned the bathroom"
  truth:
    picker at the depot: work | Mon-Fri | 6:00-14:00 | Depot Warehouse
    alarm wakes the whole flat at 5: wake | Mon-Fri | 5:00
    xbox every night: xbox/gam | Mon-Sun | evening
    red lion on a friday: red lion/pub/drink | Fri | 19:00 | The Red Lion
    never once cleaned the bathroom: not clean
- name: Margaret Ellison
  age: 78
  says: "My mother is a retired pharmacist and has been widowed for six years. She rises at half past six and does the crossword every morning. On Sundays she attends the ten o'clock service at St Mary's. Wednesday afternoons are reserved for bridge at the Community Hall. She no longer swims, on account of her shoulder."
  truth:
    retired pharmacist: no work
    rises at half past six: wake | | 6:30
    does the crossword every morning: crossword | Mon-Sun | morning
    ten o'clock service: service/church/mary | Sun | 10:00 | St Mary's Church
    bridge at the Community Hall: bridge | Wed | afternoon | Community Hall
    no longer swims: not swim
- name: Deshawn Carter
  age: 33
  says: "Deshawn's an ER nurse at St Luke's. He does three 12s, Tuesday Wednesday Thursday, 7a to 7p. Lifts at Ironworks on Mondays and Fridays and meal preps Sunday afternoon. Huge Eagles fan, will not shut up about it."
  truth:
    three 12s: work | Tue-Thu | 7:00-19:00 | St Luke's Hospital
    Lifts at Ironworks: lift/gym/ironworks | Mon Fri | | Ironworks Gym
    meal preps Sunday afternoon: meal/prep/cook | Sun | afternoon
- name: Aoife Brennan
  age: 30
  says: "Aoife teaches the junior infants above in Oakfield, half eight till three Monday to Friday. Great craic altogether. She has camogie training in the park of a Tuesday evening and she'd go for a few pints in the Red Lion most Saturday nights. You wouldn't catch her at Mass."
  truth:
    teaches the junior infants: work | Mon-Fri | 8:30-15:00 | Oakfield Primary School
    camogie training: camogie/training | Tue | evening | Riverside Park
    a few pints in the Red Lion: pint/red lion/pub/drink | Sat | evening | The Red Lion
    wouldn't catch her at Mass: never mass/church
- name: Venkatesh Iyer
  age: 52
  says: "My uncle is working as branch manager in Northgate Bank since 2011. Office timings are 10 am to 6 pm, Monday to Saturday. Daily he gets up at 5.30 and goes for morning walk in Riverside Park. He does not take alcohol. Sunday evening he plays carrom at home with the neighbours. Sleeps by 10 pm sharp."
  truth:
    Office timings are 10 am to 6 pm: work | Mon-Sat | 10:00-18:00 | Northgate Bank
    gets up at 5.30: wake | | 5:30
    morning walk in Riverside Park: walk | Mon-Sun | morning | Riverside Park
    does not take alcohol: never alcohol/drink
    plays carrom at home: carrom | Sun | evening | home
    Sleeps by 10 pm: bed | | 22:00
- name: Brodie Walsh
  age: 24
  says: "Brodie's a sparky, on the tools 7 till 3 weekdays. Does laps at the pool Monday and Wednesday arvo once he's knocked off. Sunday lunchtime he has a barbie at ours. Top bloke, bit loud"
  truth:
    on the tools 7 till 3 weekdays: work | Mon-Fri | 7:00-15:00 | none
    Does laps at the pool: laps/swim/pool | Mon Wed | afternoon | Leisure Centre Pool
    has a barbie at ours: barbie/barbecue/bbq | Sun | | home
- name: Agnieszka Wrona
  age: 41
  says: "I am from Poland and I work in bakery Crumbs from Tuesday to Saturday, from 5:00 until 13:00. Because of this I must go to sleep at 21:00. In Monday evening I have English lesson in the library. On Sunday I am going to church at 9 with my daughter."
  truth:
    I work in bakery Crumbs: work | Tue-Sat | 5:00-13:00 | Crumbs Bakery
    go to sleep at 21: bed | | 21:00
    English lesson in the library: english/lesson | Mon | evening | Central Library
    going to church at 9: church | Sun | 9:00 | St Mary's Church
- name: Theo Marsh
  age: 22
  says: "unemployed. up at 11, bed at 2. cinema tuesdays bc its cheap"
  truth:
    unemployed: no work
    up at 11: wake | | 11:00
    bed at 2: bed | | 2:00
    cinema tuesdays: cinema/film/movie | Tue | | Odeon Cinema
- name: Isolde Thorne
  age: 47
  says: "Isolde is the mysterious owner of the Corner Bookshop, which she opens from ten until five every day except Sunday and Monday. She has silver hair and a one-eyed cat. Each night at nine she writes in her journal. On Thursday evenings she hosts a seance at her house. Rumour has it she was once an opera singer."
  truth:
    owner of the Corner Bookshop: work | Tue-Sat | 10:00-17:00 | Corner Bookshop
    writes in her journal: journal/writ | Mon-Sun | 21:00
    hosts a seance: seance | Thu | evening | home
    once an opera singer: not opera/singing
- name: Kayla Nguyen
  age: 20
  says: "ok so kayla is my roommate and i love her but she's chaos lol. barista at beanery fri sat sun 7-1. she studies at the library mon-thurs from like 2 to 6, and we watch love island together wednesday nights!! keeps saying she's gonna start running but hasn't"
  truth:
    barista at beanery: work | Fri-Sun | 7:00-13:00 | Beanery Cafe
    studies at the library: stud/library | Mon-Thu | 14:00-18:00 | Central Library
    watch love island: love island/watch | Wed | evening
    gonna start running: not run
- name: Keith Barlow
  age: 59
  says: "Dad's been a mechanic at Hill Street Garage for thirty years. 8 to half 5 in the week, plus Saturday mornings. Darts Thursday night down the Lion. Sundays you'll find him up the allotment. Can't stand shopping."
  truth:
    8 to half 5 in the week: work | Mon-Fri | 8:00-17:30 | Hill Street Garage
    plus Saturday mornings: work | Sat | morning | Hill Street Garage
    Darts Thursday night: darts | Thu | evening | The Red Lion
    up the allotment: allotment/garden | Sun | | Allotments
    Can't stand shopping: never shop
- name: Hiroshi Tanabe
  age: 38
  says: "Hiroshi is my husband. He is researcher of chemistry at City University. He works on weekdays from 9 a.m. to 7 p.m. Every Saturday morning, he enjoys jogging at the park. He practices the piano on Tuesday and Friday after dinner. He is quiet but very kind person."
  truth:
    works on weekdays: work | Mon-Fri | 9:00-19:00 | City University
    jogging at the park: jog/run | Sat | morning | Riverside Park
    practices the piano: piano | Tue Fri | evening
- name: Renee Kowalski
  age: 44
  says: "Me: freelance bookkeeper, WFH M-Th 9-3. Fridays off. Yoga at the community hall Tu/Th 6pm. Groceries Saturday AM at Freshway. Up at 6:15, lights out 10:30."
  truth:
    WFH M-Th 9-3: work | Mon-Thu | 9:00-15:00 | home
    Yoga at the community hall: yoga | Tue Thu | 18:00 | Community Hall
    Groceries Saturday AM: grocer/shop | Sat | morning | Freshway Supermarket
    Up at 6: wake | | 6:15
    lights out: bed | | 22:30
- name: Matteo Ferri
  age: 35
  says: "Matteo makes the cook at Luigi's, from Wednesday to Sunday, he starts at 15 and finishes at 23. He never wakes up before a good while, normally at 9.30. The Monday is free and he goes in bicycle along the river. His girlfriend plays tennis but he only likes the food."
  truth:
    makes the cook at Luigi's: work | Wed-Sun | 15:00-23:00 | Luigi's Restaurant
    normally at 9.30: wake | | 9:30
    goes in bicycle: cycl/bike | Mon
    His girlfriend plays tennis: not tennis
- name: Ellie Foster
  age: 15
  says: "my little sister, year 10 at kingsway, school's 8.45 to 3.15 mon-fri. swim club at the leisure centre tues and thurs 5-6.30. meets her mates at the beanery saturday afternoons. thinks she knows everything"
  truth:
    year 10 at kingsway: work | Mon-Fri | 8:45-15:15 | Kingsway High School
    swim club: swim | Tue Thu | 17:00-18:30 | Leisure Centre Pool
    meets her mates at the beanery: mates/meet/beanery/friend | Sat | afternoon | Beanery Cafe
- name: Walter Briggs
  age: 72
  says: "Grandpa Walt drove a truck for forty years and is now happily retired. He has coffee with his buddies at the Beanery every weekday at 8. Saturdays he fishes at Riverside Park from 7 until noon. He quit smoking in '98 and doesn't touch liquor. Hits the hay around 9:30."
  truth:
    now happily retired: no work
    coffee with his buddies: coffee | Mon-Fri | 8:00 | Beanery Cafe
    fishes at Riverside Park: fish | Sat | 7:00-12:00 | Riverside Park
    quit smoking: not smok
    doesn't touch liquor: never liquor/drink/alcohol
    Hits the hay: bed | | 21:30
- name: Sneha Kulkarni
  age: 27
  says: "Sneha is my cousin sister, QA engineer in Pixel Works. Mon to Wed she goes to office 9.30 to 6.30, Thu and Fri same timings but from home only. Weekends she is having Kathak class at 11 am in the community hall. Every night she calls her mom without fail."
  truth:
    Mon to Wed she goes to office: work | Mon-Wed | 9:30-18:30 | Pixel Works Office
    Thu and Fri same timings: work | Thu Fri | 9:30-18:30 | home
    Kathak class: kathak/class | Sat Sun | 11:00 | Community Hall
    calls her mom: call/phon | Mon-Sun | evening
- name: Declan Moy
  age: 45
  says: "Barman in the Red Lion, Thursday through Sunday, five till midnight. Off the drink himself this ten years. Walks the greyhound in the park every morning, hail rain or shine."
  truth:
    Barman in the Red Lion: work | Thu-Sun | 17:00-0:00 | The Red Lion
    Off the drink himself: never drink/alcohol
    Walks the greyhound: walk/greyhound | Mon-Sun | morning | Riverside Park
- name: Sharon Pappas
  age: 56
  says: "Shaz is on the checkouts at Freshway three days a week (Mon, Tues and Fri, 9 to 2). Wednesdays she minds the grandkids at her place. Never misses trivia at the pub, Thursday 7.30. Reckons gyms are a rip-off and won't go near one."
  truth:
    on the checkouts at Freshway: work | Mon Tue Fri | 9:00-14:00 | Freshway Supermarket
    minds the grandkids: grandkid/mind | Wed | | home
    trivia at the pub: trivia/quiz | Thu | 19:30 | The Red Lion
    won't go near one: never gym
- name: Samuel Okonkwo
  age: 49
  says: "Samuel is a dentist with his own practice, where he sees patients from 8.30am to 5pm, Monday to Thursday. A committed Christian, he worships at St Mary's on Sunday mornings and rehearses there with the choir on Wednesdays at 7pm. He spends Friday mornings volunteering at the food bank in the Community Hall."
  truth:
    sees patients: work | Mon-Thu | 8:30-17:00 | none
    worships at St Mary's: worship/church/service | Sun | morning | St Mary's Church
    rehearses there with the choir: choir/rehears | Wed | 19:00 | St Mary's Church
    volunteering at the food bank: volunteer/food bank | Fri | morning | Community Hall
- name: Jax Mercer
  age: 29
  says: "Ex-army, brooding, scar over left eye. Security guard at the warehouse 2pm-10pm Mon-Fri. Boxes at the gym every day at 8am. Trusts no one."
  truth:
    Security guard at the warehouse: work | Mon-Fri | 14:00-22:00 | Depot Warehouse
    Boxes at the gym: box/gym | Mon-Sun | 8:00 | Ironworks Gym
- name: Camila Duarte
  age: 32
  says: "My friend Camila have 32 years and is not working now because of the baby. She wake up 6h all the days. In the mondays and fridays she take him to the park in the morning. Saturday in the night she likes to dance salsa in the community hall, is her only moment free!"
  truth:
    is not working now: no work
    wake up 6h: wake | | 6:00
    take him to the park: park/take him | Mon Fri | morning | Riverside Park
    dance salsa: salsa/danc | Sat | evening | Community Hall
- name: Fiona Mackay
  age: 63
  says: "Auntie Fi has gone part time at the library now, just Tuesdays and Thursdays 10 till 4. She does her big shop on a Monday morning and has a wee swim on Fridays. Knits in the evenings. Uncle Rab's the golfer, not her."
  truth:
    part time at the library: work | Tue Thu | 10:00-16:00 | Central Library
    big shop: shop | Mon | morning | Freshway Supermarket
    wee swim: swim | Fri | | Leisure Centre Pool
    Knits in the evenings: knit | | evening
    Uncle Rab's the golfer: not golf
- name: Ben Adler
  age: 37
  says: "I teach history at Kingsway High, weekdays 7:30-3:30. Honestly not that interesting a person. I run a D&D game at my apartment Friday nights from 7 to 11, and my wife and I get dinner at Luigi's on Saturdays. Used to play basketball until I blew out my knee. Usually asleep by eleven thirty."
  truth:
    teach history at Kingsway High: work | Mon-Fri | 7:30-15:30 | Kingsway High School
    run a D&D game: d&d/game | Fri | 19:00-23:00 | home
    get dinner at Luigi's: dinner/luigi | Sat | | Luigi's Restaurant
    Used to play basketball: not basketball
    asleep by eleven thirty: bed | | 23:30
- name: Nadia Haddad
  age: 31
  says: "doctor at the hospital, always tired, very funny. bakes on sundays. hates pubs"
  truth:
    doctor at the hospital: work | | | St Luke's Hospital
    bakes on sundays: bak | Sun
    hates pubs: never pub
- name: Jurgen Vogel
  age: 61
  says: "Our neighbour Jurgen is bus driver and very punctual. He stands up at 5:15 o'clock and works Monday until Friday from 6 to 14 o'clock. Afterwards he makes always a nap. On the weekend he is in the mornings in his allotment garden. Television he never watches."
  truth:
    stands up at 5: wake | | 5:15
    works Monday until Friday: work | Mon-Fri | 6:00-14:00 | none
    makes always a nap: nap | | afternoon
    in his allotment garden: allotment/garden | Sat Sun | morning | Allotments
    Television he never watches: never television/tv
- name: Tilly Osborne
  age: 25
  says: "Tilly is my best friend and the loveliest human ever. She's a cashier at the bank (9-5, mon-fri, hates it) but really she wants to be an illustrator, so she sketches in the Beanery on Sunday afternoons. We do parkrun together at Riverside, Saturdays at 9, very slowly. Spin class at Ironworks Monday 6.15pm x"
  truth:
    cashier at the bank: work | Mon-Fri | 9:00-17:00 | Northgate Bank
    sketches in the Beanery: sketch/draw | Sun | afternoon | Beanery Cafe
    parkrun together: run | Sat | 9:00 | Riverside Park
    Spin class at Ironworks: spin | Mon | 18:15 | Ironworks Gym
- name: Harpreet Gill
  age: 68
  says: "Papaji took retirement from the Railways some years back. He is up by 5 and does his prayers at home every morning. All days except Sunday he goes to Central Library at 11 to read the newspapers. Evenings, a stroll in the park. Movies and all he doesn't like."
  truth:
    took retirement: no work
    up by 5: wake | | 5:00
    does his prayers at home: pray | Mon-Sun | morning | home
    goes to Central Library at 11: library/read/newspaper | Mon-Sat | 11:00 | Central Library
    a stroll in the park: stroll/walk | | evening | Riverside Park
    Movies and all he doesn't like: never movie/film/cinema
- name: Rowan Pike
  age: 23
  says: "Rowan (they/them) works the ticket desk at the Odeon, Wed-Sat 4pm til 11. Band practice is Mondays at 7 in the community hall. Night owl, crashes about 1am and surfaces at 10. Cooks a massive curry for the house every Sunday evening."
  truth:
    ticket desk at the Odeon: work | Wed-Sat | 16:00-23:00 | Odeon Cinema
    Band practice: band/practi | Mon | 19:00 | Community Hall
    crashes about 1am: bed | | 1:00
    surfaces at 10: wake | | 10:00
    Cooks a massive curry: cook/curry | Sun | evening
- name: Loretta Simms
  age: 54
  says: "Miss Loretta does hair at a salon downtown Tuesday thru Saturday, ten to six, and knows everybody's business. Monday's her day off so that's when she does laundry. She's got Bible study at St Mary's Wednesday evening at 7. Y'all will not see her in a bar."
  truth:
    does hair at a salon: work | Tue-Sat | 10:00-18:00 | none
    does laundry: laundry | Mon
    Bible study: bible | Wed | 19:00 | St Mary's Church
    will not see her in a bar: never bar/pub
