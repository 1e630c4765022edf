- name: Gareth Pugh
  age: 47
  says: "My brother-in-law. Mechanic at Hill Street Garage, weekdays 8 till 5, plus Saturday mornings. Thursday night is darts at the Red Lion and God help you if you book anything over it. Hasn't set foot in a church since his wedding."
  truth:
    weekdays 8 till 5: work | Mon-Fri | 8:00-17:00 | Hill Street Garage
    Saturday mornings: work | Sat | morning | Hill Street Garage
    Thursday night is darts: darts | Thu | evening | The Red Lion
    Hasn't set foot in a church: never church
- name: Kayla Brandt
  age: 20
  says: "my roommate!! shes a barista at Beanery fri sat sun 7am-1pm and somehow still has energy lol. tuesdays and thursdays she studies at the library from 2 to 6. never goes to bed before 1am. obsessed w her cat"
  truth:
    barista at Beanery: work | Fri-Sun | 7:00-13:00 | Beanery Cafe
    studies at the library: stud/library | Tue Thu | 14:00-18:00 | Central Library
- name: Maureen Ellery
  age: 78
  says: "Maureen is my mother and a retired midwife. She rises at half past six and is in bed by ten. On Sundays she attends the 10.30 service at St Mary's, and on Wednesday afternoons she plays bridge at the community hall. She no longer swims, on account of her shoulder."
  truth:
    retired midwife: no work
    rises at half past six: wake | | 6:30
    in bed by ten: bed | | 22:00
    10.30 service: service/church | Sun | 10:30 | St Mary's Church
    plays bridge: bridge | Wed | afternoon | Community Hall
    no longer swims: never swim
- name: Lachlan Reid
  age: 29
  says: "Lachie's a sparky, on site 7 to 3 Mon-Fri. Footy training Tuesday and Thursday arvo down at Riverside Park. Friday night he's at the pub with the boys. Top bloke, can't cook to save his life."
  truth:
    on site 7 to 3: work | Mon-Fri | 7:00-15:00 | none
    Footy training: footy/football/training | Tue Thu | afternoon | Riverside Park
    at the pub: pub/Red Lion | Fri | evening | The Red Lion
    can't cook to save his life: not cook
- name: Agnieszka Wrona
  age: 36
  says: "Agnieszka is my cousin, she is working in the bakery from Tuesday to Saturday, from 5 to 13. Because of this she wakes up at 4:15 and goes sleep at 21. In Sunday morning she is going to church. She don't like gym."
  truth:
    working in the bakery: work | Tue-Sat | 5:00-13:00 | Crumbs Bakery
    "wakes up at 4:15": wake | | 4:15
    goes sleep at 21: bed | | 21:00
    going to church: church | Sun | morning | St Mary's Church
    don't like gym: never gym
- name: Dev Malhotra
  age: 31
  says: "bank teller, 9-5 weekdays. gym mon + thurs 6pm. cinema sundays"
  truth:
    bank teller: work | Mon-Fri | 9:00-17:00 | Northgate Bank
    gym mon + thurs: gym | Mon Thu | 18:00 | Ironworks Gym
    cinema sundays: cinema/film/movie | Sun | | Odeon Cinema
- name: Denise Kowalczyk
  age: 54
  says: "Denise has been my best friend for thirty years. She's an ER nurse at St Luke's and does three twelves, Monday through Wednesday, 7a to 7p. Friday mornings we do water aerobics together at the pool, which is mostly an excuse to gossip. She gets her groceries at Freshway on Saturdays."
  truth:
    ER nurse at St Luke's: work | Mon-Wed | 7:00-19:00 | St Luke's Hospital
    water aerobics: aerobics | Fri | morning | Leisure Centre Pool
    gets her groceries: grocer/shop | Sat | | Freshway Supermarket
- name: Bram Ashgrove
  age: 62
  says: "Bram is the grumpy old shopkeeper NPC. He runs the Corner Bookshop, open 10 to 6 every day except Monday. Each evening he can be found playing chess in the tavern (the Red Lion). Secretly a former spy. Distrusts children."
  truth:
    runs the Corner Bookshop: work | Tue-Sun | 10:00-18:00 | Corner Bookshop
    playing chess: chess | Mon-Sun | evening | The Red Lion
    former spy: not spy
- name: Niamh Costello
  age: 26
  says: "Niamh teaches Year 2 at Oakfield. She's there by 8 and leaves about half 4, Monday to Friday. Choir on Monday evenings in the community hall, parkrun Saturday at 9. Keeps saying she'll take up yoga but it hasn't happened yet!"
  truth:
    there by 8 and leaves about half 4: work | Mon-Fri | 8:00-16:30 | Oakfield Primary School
    Choir on Monday evenings: choir | Mon | evening | Community Hall
    parkrun Saturday at 9: run | Sat | 9:00 | Riverside Park
    take up yoga: not yoga
- name: Tyler Boone
  age: 23
  says: "Tyler got laid off from the warehouse in March and hasn't found anything yet. Sleeps till 11, plays video games every night, crashes around 2am. Only time he really leaves the house is basketball at the park Saturday afternoons."
  truth:
    got laid off: no work
    Sleeps till 11: wake | | 11:00
    plays video games every night: game/gaming | Mon-Sun | evening
    crashes around 2am: bed | | 2:00
    basketball at the park: basketball | Sat | afternoon | Riverside Park
- name: Haruka Mori
  age: 33
  says: "Haruka is my share house friend. Her job is translator and she works at home on weekdays, 10:00 to 18:00. Every morning she takes a walk in the park. On Saturday she has pottery class from 2 pm at Community Hall. She cannot drink alcohol. She is very kind person."
  truth:
    works at home on weekdays: work | Mon-Fri | 10:00-18:00 | home
    takes a walk in the park: walk | Mon-Sun | morning | Riverside Park
    pottery class: pottery | Sat | 14:00 | Community Hall
    cannot drink alcohol: never drink/alcohol
- name: Colin Stubbs
  age: 69
  says: "Dad's retired now (40 yrs on the buses). Down the allotment every morning, rain or shine. Picks the grandkids up from Oakfield at 3.15 on Tuesdays and Fridays. Does the crossword after tea, bed at half ten."
  truth:
    Dad's retired now: no work
    Down the allotment: allotment/garden | Mon-Sun | morning | Allotments
    Picks the grandkids up: pick/grandkids | Tue Fri | 15:15 | Oakfield Primary School
    Does the crossword: crossword | | evening
    bed at half ten: bed | | 22:30
- name: Marco Bellandi
  age: 41
  says: "Head chef at Luigi's. Works Wed-Sun, 2pm to 11pm. Mondays he takes his daughter swimming at 4. Quit smoking last year and won't shut up about it."
  truth:
    Works Wed-Sun: work | Wed-Sun | 14:00-23:00 | Luigi's Restaurant
    takes his daughter swimming: swim | Mon | 16:00 | Leisure Centre Pool
    Quit smoking: never smok
- name: Shaz Whitlock
  age: 52
  says: "Aunty Shaz does checkouts at Freshway three days a week (Mon, Tues, Fri), starts at 9 and knocks off at 3. Loves her bingo, Wednesday nights at the hall. Has brekkie at the Beanery with Mum every Sunday. You wouldn't catch her dead in a gym."
  truth:
    does checkouts at Freshway: work | Mon Tue Fri | 9:00-15:00 | Freshway Supermarket
    Loves her bingo: bingo | Wed | evening | Community Hall
    brekkie at the Beanery: brekkie/breakfast | Sun | | Beanery Cafe
    catch her dead in a gym: never gym
- name: Oluwaseun Adeyemi
  age: 44
  says: "Dr Adeyemi is a lecturer in economics at City University, where he works from 9 a.m. to 4 p.m., Monday to Thursday. On Fridays he works from home. He leads a Bible study at St Mary's on Wednesday evenings at seven. He does not drink."
  truth:
    lecturer in economics: work | Mon-Thu | 9:00-16:00 | City University
    On Fridays he works from home: work | Fri | | home
    leads a Bible study: bible | Wed | 19:00 | St Mary's Church
    does not drink: never drink
- name: Ellie Marsh
  age: 22
  says: "ellie my flatmate, works behind the bar at the red lion thurs fri sat 6 til midnight. never up before 10. does a big shop on monday and then lives off toast anyway. bouldering was her whole personality for like a month but she packed it in"
  truth:
    works behind the bar: work | Thu-Sat | 18:00-0:00 | The Red Lion
    big shop on monday: shop | Mon | | Freshway Supermarket
    bouldering: not boulder
- name: Walt Hendricks
  age: 83
  says: "Grandpa Walt. Retired Navy. Up at 5:30 sharp, coffee with his buddies at the Beanery at 7 every day but Sunday, when he goes to church. Naps from 1 to 2. Lights out at 9."
  truth:
    Retired Navy: no work
    "Up at 5:30 sharp": wake | | 5:30
    coffee with his buddies: coffee | Mon-Sat | 7:00 | Beanery Cafe
    goes to church: church | Sun | | St Mary's Church
    Naps from 1 to 2: nap | | 13:00-14:00
    Lights out at 9: bed | | 21:00
- name: Camila Rojas
  age: 30
  says: "My sister Camila have 30 years and is dentist in a private clinic, monday to friday of 9 to 6. She loves to dance salsa, she goes all the thursdays at 8pm in the community hall. The sundays she makes lunch for all the family in her house."
  truth:
    dentist in a private clinic: work | Mon-Fri | 9:00-18:00 | none
    dance salsa: salsa/danc | Thu | 20:00 | Community Hall
    makes lunch: lunch | Sun | | home
- name: Jas Sandhu
  age: 38
  says: "Forklift driver at the Depot, earlies, 6-2 Mon to Fri. Alarm goes at 5. Lifts at Ironworks straight after his shift on Mon, Wed and Fri. Weekends are for the kids."
  truth:
    Forklift driver at the Depot: work | Mon-Fri | 6:00-14:00 | Depot Warehouse
    Alarm goes at 5: wake | | 5:00
    Lifts at Ironworks: lift/gym/weights | Mon Wed Fri | afternoon | Ironworks Gym
- name: Wren Halloway
  age: 27
  says: "Wren is my OC, a shy librarian who talks to her houseplants. She works at Central Library Tuesday through Saturday, 10am-5pm. In the evenings she writes poetry at home. On Sundays you'll find her sketching by the river in the park. She avoids parties at all costs."
  truth:
    works at Central Library: work | Tue-Sat | 10:00-17:00 | Central Library
    writes poetry: poetry/writ | Mon-Sun | evening | home
    sketching by the river: sketch | Sun | | Riverside Park
    avoids parties: never part
- name: Hannah Okafor
  age: 35
  says: "My wife is at home full time with our twins at the moment (she used to be a solicitor). They have her up at 6. She takes them to rhyme time at the library on Tuesday at 10, and Thursday evening is her one bit of freedom, pilates at the gym 7-8."
  truth:
    at home full time with our twins: no work
    have her up at 6: wake | | 6:00
    rhyme time at the library: rhyme | Tue | 10:00 | Central Library
    pilates at the gym: pilates | Thu | 19:00-20:00 | Ironworks Gym
- name: Brody Nguyen
  age: 25
  says: "Housemate. UX designer at Pixel Works, in the office Mon-Wed and WFH the other two days. Does laps at the pool at 6am on weekdays, absolute machine. Pub trivia Tuesday nights."
  truth:
    in the office Mon-Wed: work | Mon-Wed | | Pixel Works Office
    WFH the other two days: work | Thu Fri | | home
    Does laps at the pool: laps/swim | Mon-Fri | 6:00 | Leisure Centre Pool
    Pub trivia: trivia/quiz | Tue | evening | The Red Lion
- name: Ute Brenner
  age: 58
  says: "Ute is our neighbour since ten years. She works half-days as secretary in the Kingsway High School, Monday until Friday from 8 to 12:30 o'clock. Afterwards she goes always with the dog in the park. On the weekend she is gardening in her allotment. Television she watches never."
  truth:
    works half-days as secretary: work | Mon-Fri | 8:00-12:30 | Kingsway High School
    with the dog in the park: dog | Mon-Fri | afternoon | Riverside Park
    gardening in her allotment: garden/allotment | Sat Sun | | Allotments
    Television she watches never: never television/tv
- name: Reggie Coles
  age: 50
  says: "Cab driver. Works evenings Tues thru Sat. Fishing Sunday mornings. Hates shopping."
  truth:
    Works evenings Tues thru Sat: work | Tue-Sat | evening | none
    Fishing Sunday mornings: fish | Sun | morning
    Hates shopping: never shop
- name: Fiona MacAllister
  age: 61
  says: "Where do I start with Fiona! She's gone down to two days at the bank now, Wednesdays and Thursdays, half nine to half three, and she's busier than ever. Monday mornings she volunteers at the food bank in the church, and she hosts our book club at hers on Friday at 7.30pm. Her husband golfs all weekend, which suits her fine."
  truth:
    two days at the bank: work | Wed Thu | 9:30-15:30 | Northgate Bank
    volunteers at the food bank: volunteer/food bank | Mon | morning | St Mary's Church
    hosts our book club: book club | Fri | 19:30 | home
    Her husband golfs: not golf
- name: Minh Tran
  age: 24
  says: "Minh is my friend from Vietnam. He do waiter at Luigi restaurant on Friday, Saturday and Sunday, 5pm until 10pm. Monday and Wednesday morning he learn English in library. He like play badminton very much, every Tuesday evening. Usually sleep at 12 midnight."
  truth:
    waiter at Luigi restaurant: work | Fri-Sun | 17:00-22:00 | Luigi's Restaurant
    learn English in library: english | Mon Wed | morning | Central Library
    play badminton: badminton | Tue | evening
    sleep at 12 midnight: bed | | 0:00
- name: Andre Whitfield
  age: 39
  says: "Andre teaches history at Kingsway High, M-F 7:30-3:30. He runs in Riverside Park before school on Tuesdays and Thursdays. Saturday night is date night, so he and his husband go out to dinner at Luigi's. He's usually asleep by 10:30."
  truth:
    teaches history at Kingsway High: work | Mon-Fri | 7:30-15:30 | Kingsway High School
    runs in Riverside Park: run | Tue Thu | morning | Riverside Park
    dinner at Luigi's: dinner/date | Sat | evening | Luigi's Restaurant
    "asleep by 10:30": bed | | 22:30
- name: Bev Tranter
  age: 72
  says: "Nan's on the pension and doesn't work. She does tai chi in the park Monday and Friday at 8, goes to the pictures on cheap Tuesday, and knits in front of the telly every night. Used to play lawn bowls till her hip went."
  truth:
    doesn't work: no work
    tai chi in the park: tai chi | Mon Fri | 8:00 | Riverside Park
    goes to the pictures: pictures/cinema/film/movie | Tue | | Odeon Cinema
    knits in front of the telly: knit | Mon-Sun | evening
    Used to play lawn bowls: not bowls
- name: Zoe Papadakis
  age: 19
  says: "lil sis, on a gap year. works at the odeon sat + sun 12-8, band practice weds 7pm in the community hall (drums, sorry neighbours). gets up at noon, bed at 3. wont go near a pool"
  truth:
    works at the odeon: work | Sat Sun | 12:00-20:00 | Odeon Cinema
    band practice: band | Wed | 19:00 | Community Hall
    gets up at noon: wake | | 12:00
    bed at 3: bed | | 3:00
    wont go near a pool: never pool/swim
- name: Farid Haddad
  age: 45
  says: "My uncle Farid is pharmacist in the hospital. His duty is Sunday to Thursday, 8 am to 4 pm. Friday at 1 pm he goes for prayer, and Saturday morning he is doing the shopping for whole week at the supermarket. Daily after dinner he calls his mother. He never goes to pub."
  truth:
    Sunday to Thursday: work | Sun-Thu | 8:00-16:00 | St Luke's Hospital
    goes for prayer: pray | Fri | 13:00
    doing the shopping: shop | Sat | morning | Freshway Supermarket
    calls his mother: call/mother | Mon-Sun | evening
    never goes to pub: never pub
