- name: Priya Nair
  age: 28
  says: "priya's a software dev at Pixel Works, hybrid, in the office tues + thurs, 9-5.30. gym before work mon/wed/fri. doesnt drink. in bed by 11"
  truth:
    in the office tues + thurs: work | Tue Thu | 9:00-17:30 | Pixel Works Office
    hybrid: work | Mon Wed Fri | 9:00-17:30 | home
    gym before work: gym | Mon Wed Fri | morning | Ironworks Gym
    doesnt drink: never drink
    in bed by 11: bed | | 23:00
- name: Tom Hale
  age: 34
  says: "Tom is a postman so he's up at 5 and done by 2, Monday to Saturday. Plays five-a-side in the park on Wednesday nights and goes to the Red Lion after. Hates cooking."
  truth:
    postman: work | Mon-Sat | -14:00 | none
    up at 5: wake | Mon-Sat | 5:00
    five-a-side: five-a-side/football | Wed | evening | Riverside Park
    Red Lion after: lion/pub | Wed | evening | The Red Lion
    Hates cooking: never cook
- name: Gemma Price
  age: 41
  says: "Runs the Beanery, open 7-4 every day except Monday. Yoga at the community hall on her day off, 10am. Her husband goes fishing on Sundays but she can't stand it."
  truth:
    open 7-4 every day except Monday: work | Tue-Sun | 7:00-16:00 | Beanery Cafe
    Yoga: yoga | Mon | 10:00 | Community Hall
    fishing: not fish
- name: Dev Shah
  age: 52
  says: "Dev owns the supermarket (open 7-10, 7 days a week) and is basically always there. Watches cricket before bed."
  truth:
    open 7-10, 7 days a week: work | Mon-Sun | 7:00-22:00 | Freshway Supermarket
    Watches cricket: cricket | Mon-Sun | evening
- name: Ellie Marsh
  age: 20
  says: "2nd year psych student. lectures mon, tue and thu 10-3. works sat at the bookshop 9-5. never up before 9 if she can help it, stays up til 2 watching netflix"
  truth:
    lectures mon, tue and thu 10-3: work | Mon Tue Thu | 10:00-15:00 | City University
    works sat at the bookshop: work | Sat | 9:00-17:00 | Corner Bookshop
    stays up til 2: bed | | 2:00
    watching netflix: netflix | Mon-Sun | evening
- name: Marcus Bell
  age: 31
  says: "ER nurse, works nights Thu-Sun 7p-7a at St Luke's. Sleeps till 3pm after a shift. Lifts at the gym Tuesdays and Wednesdays around 5."
  truth:
    works nights Thu-Sun 7p-7a: work | Thu-Sun | 19:00-7:00 | St Luke's Hospital
    Lifts at the gym: lift/gym | Tue Wed | 17:00 | Ironworks Gym
- name: Joan Whitby
  age: 74
  says: "My nan. Used to be a teacher, retired years ago. Up at half six, walks the dog round the park every morning, church on Sunday at 10, bingo Thursday evenings at the community hall. Bed at 9.30 sharp."
  truth:
    retired years ago: no work
    Up at half six: wake | | 6:30
    walks the dog: dog | Mon-Sun | morning | Riverside Park
    church on Sunday: church | Sun | 10:00 | St Mary's Church
    bingo: bingo | Thu | evening | Community Hall
    Bed at 9.30: bed | | 21:30
- name: Kyle Dunn
  age: 26
  says: "bartender @ the red lion, wed thru sun, 5pm til close (1am). sleeps in til 11. video games all afternoon on his days off"
  truth:
    wed thru sun, 5pm til close: work | Wed-Sun | 17:00-1:00 | The Red Lion
    sleeps in til 11: wake | | 11:00
    video games: game | Mon Tue | afternoon
- name: Aisha Khan
  age: 37
  says: "Aisha teaches Year 3 at Oakfield, part time (Mon-Wed), 8 to 4. On Thursdays and Fridays she's at home with the baby. She swims on Saturday mornings while Omar does the food shop."
  truth:
    part time (Mon-Wed), 8 to 4: work | Mon-Wed | 8:00-16:00 | Oakfield Primary School
    swims on Saturday mornings: swim | Sat | morning | Leisure Centre Pool
    Omar does the food shop: not shop
- name: Walt Greer
  age: 58
  says: "Bus driver. Early shift, 6am-2pm, Tuesday through Saturday. Naps when he gets home. Poker night at the Red Lion every Friday at 8."
  truth:
    6am-2pm, Tuesday through Saturday: work | Tue-Sat | 6:00-14:00 | none
    Naps when he gets home: nap | Tue-Sat | afternoon | home
    Poker night: poker | Fri | 20:00 | The Red Lion
- name: Sofia Ricci
  age: 45
  says: |-
    - head chef at Luigi's
    - 2pm-11pm, closed Sun & Mon
    - runs 5k most mornings
    - calls her mum every Sunday evening
    - no TV, ever
  truth:
    2pm-11pm, closed Sun & Mon: work | Tue-Sat | 14:00-23:00 | Luigi's Restaurant
    runs 5k: run | | morning
    calls her mum: call | Sun | evening
    no TV: never tv
- name: Ben Okoro
  age: 29
  says: "Ben wfh as an accountant, normal office hours, but finishes at 1 on Fridays. He keeps saying he'll join the gym but never has. Pub quiz Tuesdays 8pm."
  truth:
    wfh as an accountant: work | Mon-Thu | | home
    finishes at 1 on Fridays: work | Fri | -13:00 | home
    join the gym: not gym
    Pub quiz: quiz | Tue | 20:00 | The Red Lion
- name: Maddie Cole
  age: 16
  says: "Maddie's a junior in high school. Swim practice M/W/F at 4, and she babysits Saturday nights. Gets up at 6:45 on school days, noon on weekends lol"
  truth:
    junior in high school: work | Mon-Fri | | Kingsway High School
    Swim practice: swim | Mon Wed Fri | 16:00 | Leisure Centre Pool
    babysits: babysit | Sat | evening
    6:45 on school days: wake | Mon-Fri | 6:45
    noon on weekends: wake | Sat Sun | 12:00
- name: Henrik Dahl
  age: 48
  says: "Baker at Crumbs. Starts at 4 in the morning, finishes around noon. Sundays off. Asleep by 8pm. Spends his afternoons on the allotment."
  truth:
    Starts at 4 in the morning, finishes around noon: work | Mon-Sat | 4:00-12:00 | Crumbs Bakery
    Asleep by 8pm: bed | | 20:00
    afternoons on the allotment: allotment | Mon-Sun | afternoon | Allotments
- name: Carla Mendes
  age: 33
  says: "Carla is a mature student doing a nursing degree. She studies in the library every weekday evening from 6 to 9. She used to smoke and used to go clubbing but doesn't anymore."
  truth:
    mature student: work | Mon-Fri | | City University
    studies in the library: stud | Mon-Fri | 18:00-21:00 | Central Library
    go clubbing: not club
- name: Rob Tanner
  age: 39
  says: "mechanic, hill st garage, 8-6 weekdays and sat mornings. footy on the telly sunday afternoon. wouldn't be seen dead in a gym"
  truth:
    8-6 weekdays: work | Mon-Fri | 8:00-18:00 | Hill Street Garage
    sat mornings: work | Sat | morning | Hill Street Garage
    footy on the telly: foot | Sun | afternoon | home
    seen dead in a gym: never gym
- name: Lena Vogt
  age: 30
  says: "I'm a freelance illustrator and I usually work from the Beanery, 10ish to 4ish. I don't work Wednesdays or weekends. I go to the cinema on Wednesday afternoons because it's cheap. I'm a night owl, bed around 1."
  truth:
    10ish to 4ish: work | Mon Tue Thu Fri | 10:00-16:00 | Beanery Cafe
    go to the cinema: cinema | Wed | afternoon | Odeon Cinema
    bed around 1: bed | | 1:00
- name: Frank Doyle
  age: 69
  says: "Retired cop. Coffee at the Beanery at 8 every morning with his buddies. Volunteers at the library Tues and Thurs 1-4. His wife does Zumba on Mondays. Doesn't go to church."
  truth:
    Retired cop: no work
    Coffee at the Beanery: coffee | Mon-Sun | 8:00 | Beanery Cafe
    Volunteers at the library: volunteer | Tue Thu | 13:00-16:00 | Central Library
    Zumba: not zumba
    Doesn't go to church: never church
- name: Yuki Mori
  age: 27
  says: "Yuki works at the bank, 9 to 5. Three times a week (Mon, Wed, Sat) she goes climbing at Ironworks at 7pm. Reads in bed for an hour, lights out at 11:30. Meal preps on Sundays."
  truth:
    works at the bank: work | Mon-Fri | 9:00-17:00 | Northgate Bank
    goes climbing: climb | Mon Wed Sat | 19:00 | Ironworks Gym
    Reads in bed: read | Mon-Sun | evening | home
    lights out at 11:30: bed | | 23:30
    Meal preps: prep | Sun
- name: Darnell Hayes
  age: 35
  says: "Forklift operator at the warehouse, 4 10s (Mon-Thu 6a-4:30p). Coaches little league Saturday 9am at the park. Church Sunday morning, then a big family lunch."
  truth:
    Mon-Thu 6a-4:30p: work | Mon-Thu | 6:00-16:30 | Depot Warehouse
    Coaches little league: league | Sat | 9:00 | Riverside Park
    Church Sunday morning: church | Sun | morning | St Mary's Church
- name: Niamh Byrne
  age: 24
  says: "between jobs atm. gets up about 10, applies for stuff at the library in the afternoons, goes for a run every evening apart from fridays, when she's at the pub"
  truth:
    between jobs: no work
    gets up about 10: wake | | 10:00
    applies for stuff: appl | | afternoon | Central Library
    goes for a run: run | Mon-Thu Sat Sun | evening
    at the pub: pub/lion | Fri | | The Red Lion
- name: Alan Frost
  age: 55
  says: "Dr Frost is a consultant at St Luke's. Clinics Mon, Tue, Thu and Fri from 8 until 6; Wednesday is his golf day. Wakes at 6, never in bed later than 10.30."
  truth:
    Mon, Tue, Thu and Fri from 8 until 6: work | Mon Tue Thu Fri | 8:00-18:00 | St Luke's Hospital
    golf day: golf | Wed
    Wakes at 6: wake | | 6:00
    never in bed later than 10.30: bed | | 22:30
- name: Tess Quill
  age: 22
  says: "Barista, weekends only, 7-3. During the week she's at uni. Choir on Monday nights at St Mary's. Vegan. Not a morning person."
  truth:
    weekends only, 7-3: work | Sat Sun | 7:00-15:00 | Beanery Cafe
    she's at uni: work | Mon-Fri | | City University
    Choir: choir | Mon | evening | St Mary's Church
- name: Brom Ironhand
  age: 61
  says: "A gruff old librarian. Opens the library at nine and locks up at six, every day but Sunday. Each evening he drinks a single ale at the Red Lion. He rises at dawn and has never learned to swim."
  truth:
    Opens the library at nine and locks up at six: work | Mon-Sat | 9:00-18:00 | Central Library
    drinks a single ale: ale | Mon-Sun | evening | The Red Lion
    never learned to swim: not swim
- name: Chloe Park
  age: 32
  says: "Marketing manager at Pixel Works. Mon-Fri 9-6 but works from home on Fridays. Pilates Tue/Thu lunchtime. Date night with Sam on Saturdays at Luigi's."
  truth:
    Mon-Fri 9-6: work | Mon-Thu | 9:00-18:00 | Pixel Works Office
    from home on Fridays: work | Fri | 9:00-18:00 | home
    Pilates: pilates | Tue Thu | afternoon
    Date night: date | Sat | evening | Luigi's Restaurant
- name: Oscar Lind
  age: 9
  says: "Oscar is 9 and goes to Oakfield. Swimming lessons Tuesday after school, football Saturday at 10. Bedtime is 8, or 9 on Fridays and Saturdays."
  truth:
    goes to Oakfield: work | Mon-Fri | | Oakfield Primary School
    Swimming lessons: swim | Tue | afternoon | Leisure Centre Pool
    football Saturday: football | Sat | 10:00
    Bedtime is 8: bed | Sun-Thu | 20:00
    9 on Fridays and Saturdays: bed | Fri Sat | 21:00
- name: Pat Noonan
  age: 50
  says: "Cleans the bank in the evenings, 6-9, Mon to Fri. Looks after her grandson during the day. Big shop at Freshway on Saturday morning. Loves her soaps."
  truth:
    6-9, Mon to Fri: work | Mon-Fri | 18:00-21:00 | Northgate Bank
    Looks after her grandson: grandson
    Big shop: shop | Sat | morning | Freshway Supermarket
- name: Ivan Petrov
  age: 44
  says: "security guard at the warehouse. 10pm to 6am sun-thu. sleeps 7am-2pm. chess in the park on saturday afternoons, weather permitting"
  truth:
    10pm to 6am sun-thu: work | Sun-Thu | 22:00-6:00 | Depot Warehouse
    sleeps 7am: bed | | 7:00
    2pm: wake | | 14:00
    chess in the park: chess | Sat | afternoon | Riverside Park
- name: Holly Webb
  age: 36
  says: "Holly's a stay-at-home mom. School run at 8:30, then the gym. Book club is every other Thursday at 7. She doesn't cook - Mike does - and she's always asleep by ten."
  truth:
    stay-at-home mom: no work
    School run: school run | Mon-Fri | 8:30
    then the gym: gym | | morning | Ironworks Gym
    Book club: book club | Thu | 19:00
    doesn't cook: never cook
    asleep by ten: bed | | 22:00
- name: Sanjay Rao
  age: 25
  says: "PhD student (chemistry), in the lab 10-7 most days incl. Saturdays. Badminton Thurs 8-9.30pm at the leisure centre. Cooks for the whole flat on Sunday nights. Wants to learn guitar."
  truth:
    in the lab 10-7: work | Mon-Sat | 10:00-19:00 | City University
    Badminton: badminton | Thu | 20:00-21:30 | Leisure Centre Pool
    Cooks for the whole flat: cook | Sun | evening | home
