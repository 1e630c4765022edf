- name: Jess Moran
  age: 27
  says: "jess is a receptionist at the hospital, 8-4 mon to thurs, fridays off. spin class tues 6pm. she's usually in bed by half ten. hates running"
  truth:
    8-4 mon to thurs: work | Mon-Thu | 8:00-16:00 | St Luke's Hospital
    spin class: spin | Tue | 18:00
    in bed by half ten: bed | | 22:30
    hates running: never run
- name: Liam Foster
  age: 30
  says: "Liam does something in IT for the bank. Mostly remote, goes in on Wednesdays. 9-5. Plays D&D on Thursday nights and has a lie-in till 10 at weekends."
  truth:
    goes in on Wednesdays: work | Wed | 9:00-17:00 | Northgate Bank
    Mostly remote: work | Mon Tue Thu Fri | 9:00-17:00 | home
    Plays D&D: d&d | Thu | evening
    lie-in till 10: wake | Sat Sun | 10:00
- name: Rosa Alvarez
  age: 56
  says: "Rosa has the bookshop. It's open 10-6 Tuesday to Saturday. Mass on Sundays at 9. She gardens at the allotments on Mondays and her sister visits on Fridays."
  truth:
    open 10-6 Tuesday to Saturday: work | Tue-Sat | 10:00-18:00 | Corner Bookshop
    Mass on Sundays: mass | Sun | 9:00 | St Mary's Church
    gardens at the allotments: garden | Mon | | Allotments
- name: Gaz Pickering
  age: 42
  says: "Plumber, self employed, out on jobs 8 till 5 weekdays. Down the pub Fri and Sat night. Takes his lad swimming Sunday morning. Never reads."
  truth:
    8 till 5 weekdays: work | Mon-Fri | 8:00-17:00 | none
    Down the pub: pub/lion | Fri Sat | evening | The Red Lion
    swimming Sunday morning: swim | Sun | morning | Leisure Centre Pool
    Never reads: never read
- name: Amber Liu
  age: 19
  says: "College freshman, classes MWF 9-12 and TTh 1-4. Waitresses at Luigi's Friday and Saturday 6-11pm. Goes to bed at like 1am."
  truth:
    MWF 9-12: work | Mon Wed Fri | 9:00-12:00 | City University
    TTh 1-4: work | Tue Thu | 13:00-16:00 | City University
    Waitresses: work | Fri Sat | 18:00-23:00 | Luigi's Restaurant
    bed at like 1am: bed | | 1:00
- name: Derek Shaw
  age: 71
  says: "Grandad was a miner. These days he potters on his allotment every morning, has a nap after lunch and watches the news at 6. Dominoes at the Red Lion, Mondays, 7.30. He gave up driving."
  truth:
    was a miner: no work
    potters on his allotment: allotment/potter | Mon-Sun | morning | Allotments
    nap after lunch: nap | Mon-Sun | afternoon | home
    watches the news: news | Mon-Sun | 18:00 | home
    Dominoes: domino | Mon | 19:30 | The Red Lion
    gave up driving: not driv
- name: Farah Aziz
  age: 34
  says: "Midwife at St Luke's - three long days a week, Mon Tue Wed, 7:30am to 8pm. Rest of the week she's free. Parkrun on Saturdays at 9. No alcohol."
  truth:
    Mon Tue Wed, 7:30am to 8pm: work | Mon-Wed | 7:30-20:00 | St Luke's Hospital
    Parkrun: parkrun | Sat | 9:00
    No alcohol: never alcohol/drink
- name: Cody Briggs
  age: 23
  says: "my roommate cody stocks shelves at freshway overnight, 11-7, off tuesdays and wednesdays. sleeps all day. never does the dishes. plays guitar around 6pm"
  truth:
    overnight, 11-7: work | Thu-Mon | 23:00-7:00 | Freshway Supermarket
    never does the dishes: never dish
    plays guitar: guitar | Mon-Sun | 18:00
- name: Helen Marsh
  age: 49
  says: "Helen is deputy head at Kingsway. She's in by 7.30 and rarely leaves before 5.30. On Sunday afternoons she does her marking. Tennis with Sue on Saturday at 11, unless it rains. Her son plays rugby on Wednesdays."
  truth:
    in by 7.30 and rarely leaves before 5.30: work | Mon-Fri | 7:30-17:30 | Kingsway High School
    does her marking: marking | Sun | afternoon
    Tennis: tennis | Sat | 11:00
    rugby: not rugby
- name: Marco Bellini
  age: 60
  says: "Owner of Luigi's, open 12-11, shut Mondays. Espresso at the Beanery every day at 10. Up at 8, bed at midnight."
  truth:
    open 12-11, shut Mondays: work | Tue-Sun | 12:00-23:00 | Luigi's Restaurant
    Espresso: espresso | Mon-Sun | 10:00 | Beanery Cafe
    Up at 8: wake | | 8:00
    bed at midnight: bed | | 0:00
- name: Zoe Adler
  age: 29
  says: |-
    Job: personal trainer (Ironworks)
    Hours: 6am-1pm Mon-Sat
    Sleep: 9:30pm-5am
    Hobbies: pottery on Tuesday evenings, cinema on Sundays
    Dislikes: pubs
  truth:
    6am-1pm Mon-Sat: work | Mon-Sat | 6:00-13:00 | Ironworks Gym
    "Sleep: 9:30pm": bed | | 21:30
    5am: wake | | 5:00
    pottery: pottery | Tue | evening
    cinema on Sundays: cinema | Sun | | Odeon Cinema
    pubs: never pub
- name: Nate Wilcox
  age: 38
  says: "Nate drives a cab, usually 4pm to 2am, Wednesday through Sunday. He's up around 10. He hits the gym at noon on weekdays and grills on Monday nights."
  truth:
    4pm to 2am, Wednesday through Sunday: work | Wed-Sun | 16:00-2:00 | none
    up around 10: wake | | 10:00
    hits the gym: gym | Mon-Fri | 12:00 | Ironworks Gym
    grills: grill | Mon | evening
- name: Bea Thornton
  age: 21
  says: "final year law student, basically lives in the library. netball weds afternoon, out clubbing thurs. doesn't do mornings - up at 11"
  truth:
    law student: work | Mon-Fri
    netball: netball | Wed | afternoon
    clubbing: club | Thu
    up at 11: wake | | 11:00
- name: Samir Haddad
  age: 46
  says: "Pharmacist at the hospital. Works 9-6 Monday, Tuesday and Friday, and 9-1 on Saturday. Swims at 7 every morning except Sunday. Doesn't watch TV or play video games."
  truth:
    9-6 Monday, Tuesday and Friday: work | Mon Tue Fri | 9:00-18:00 | St Luke's Hospital
    9-1 on Saturday: work | Sat | 9:00-13:00 | St Luke's Hospital
    Swims: swim | Mon-Sat | 7:00 | Leisure Centre Pool
    watch TV: never tv
    play video games: never game
- name: Poppy Reid
  age: 7
  says: "Poppy's in Year 2. Ballet on Mondays at 4 in the community hall, Rainbows on Thursday at 5. Wakes everyone up at 6. Bed at 7."
  truth:
    in Year 2: work | Mon-Fri | | Oakfield Primary School
    Ballet: ballet | Mon | 16:00 | Community Hall
    Rainbows: rainbows | Thu | 17:00
    Wakes everyone up at 6: wake | | 6:00
    Bed at 7: bed | | 19:00
- name: Grant Ellis
  age: 40
  says: "Grant's my manager at Pixel Works. First in (7:45), last out (7pm). Cycles on Sunday mornings with his club. Talks about taking up golf. Takeaway and a film every Friday night."
  truth:
    First in (7:45), last out (7pm): work | Mon-Fri | 7:45-19:00 | Pixel Works Office
    Cycles: cycl | Sun | morning
    taking up golf: not golf
    Takeaway and a film: film/takeaway | Fri | evening
- name: Mabel Crane
  age: 82
  says: "Widow, lives alone with two cats. Lunch club at the community hall on Tuesdays and Fridays at 12. Does the crossword over breakfast. She can't get to church any more. Goes up to bed at nine and is awake by five."
  truth:
    Lunch club: lunch club | Tue Fri | 12:00 | Community Hall
    crossword: crossword | Mon-Sun | morning
    church: not church
    bed at nine: bed | | 21:00
    awake by five: wake | | 5:00
- name: Tyrone Banks
  age: 28
  says: "Works the ticket desk at the Odeon, evenings 5-11, Thurs-Mon. Days he writes his screenplay at the Beanery, 11 to 2. Basketball Tuesday 7pm."
  truth:
    evenings 5-11, Thurs-Mon: work | Thu-Mon | 17:00-23:00 | Odeon Cinema
    writes his screenplay: screenplay | | 11:00-14:00 | Beanery Cafe
    Basketball: basketball | Tue | 19:00
- name: Ingrid Sand
  age: 35
  says: "Translator, works from home 8-2 while the kids are at school. No work on Fridays. She jogs in the park at 6:30am on Tuesdays and Thursdays; her partner prefers the gym."
  truth:
    works from home 8-2: work | Mon-Thu | 8:00-14:00 | home
    jogs: jog | Tue Thu | 6:30 | Riverside Park
    prefers the gym: not gym
- name: Owen Pryce
  age: 53
  says: "The vicar of St Mary's. Works every day bar Friday, 8 till 4. Visits the sick at the hospital on Wednesday evenings. Fond of a pint on Sunday night."
  truth:
    every day bar Friday, 8 till 4: work | Sat-Thu | 8:00-16:00 | St Mary's Church
    Visits the sick: visit | Wed | evening | St Luke's Hospital
    pint: pint | Sun | evening
- name: Kat Novak
  age: 26
  says: "kat - cashier at freshway, p/t, mon wed fri 12-6. yoga every morning at 8, karaoke sat nights at the red lion. bed 12ish, up 7.30"
  truth:
    mon wed fri 12-6: work | Mon Wed Fri | 12:00-18:00 | Freshway Supermarket
    yoga: yoga | Mon-Sun | 8:00
    karaoke: karaoke | Sat | evening | The Red Lion
    bed 12ish: bed | | 0:00
    up 7.30: wake | | 7:30
- name: Elwin Thistle
  age: 44
  says: "The village baker, Elwin is at his ovens from five until one, save on Sundays. In the evening he plays the fiddle at the Red Lion. He will not set foot in the church."
  truth:
    from five until one, save on Sundays: work | Mon-Sat | 5:00-13:00 | Crumbs Bakery
    plays the fiddle: fiddle | Mon-Sun | evening | The Red Lion
    set foot in the church: never church
- name: Denise Carter
  age: 47
  says: "Denise is a loan officer at Northgate, 8:30-5 M-F. Bible study Wednesday 7pm at St Mary's. Groceries Saturday morning. She walks for 30 min after dinner."
  truth:
    8:30-5 M-F: work | Mon-Fri | 8:30-17:00 | Northgate Bank
    Bible study: bible | Wed | 19:00 | St Mary's Church
    Groceries: grocer | Sat | morning | Freshway Supermarket
    walks: walk | Mon-Sun | evening
- name: Arjun Mehta
  age: 31
  says: "Got laid off from Pixel Works in March and is still looking. Gym every day at 11. Helps out at the community hall food bank on Thursday mornings. Up till 3 most nights."
  truth:
    laid off: no work
    Gym every day: gym | Mon-Sun | 11:00 | Ironworks Gym
    Helps out: help/food bank | Thu | morning | Community Hall
    Up till 3: bed | | 3:00
- name: Fiona Kerr
  age: 43
  says: "Lecturer in history. On campus Tues-Thurs 9-5, writes at home Mondays and Fridays. Choir Tuesday 7.30-9pm. She's never been one for sport."
  truth:
    On campus Tues-Thurs 9-5: work | Tue-Thu | 9:00-17:00 | City University
    writes at home: work | Mon Fri | | home
    Choir: choir | Tue | 19:30-21:00
    one for sport: not sport
- name: Jamal Wright
  age: 17
  says: "Sixth former at Kingsway. Saturday job at the garage, 9 to 1. On his Xbox from 8 till midnight every night. Boxing Mon + Thurs at 6."
  truth:
    Sixth former: work | Mon-Fri | | Kingsway High School
    Saturday job: work | Sat | 9:00-13:00 | Hill Street Garage
    Xbox: xbox | Mon-Sun | 20:00-0:00
    Boxing: boxing | Mon Thu | 18:00
- name: Lucy Tran
  age: 32
  says: "Lucy's on maternity leave from the bank. Baby group at the library Monday 10am, pushes the pram round the park most afternoons. In bed by 9 because she's knackered."
  truth:
    maternity leave: no work
    Baby group: baby group | Mon | 10:00 | Central Library
    pushes the pram: pram | | afternoon | Riverside Park
    In bed by 9: bed | | 21:00
- name: Stan Kowalski
  age: 59
  says: "Janitor at Oakfield Primary, 2:30 to 10:30 pm on school days. Fishes Saturday from 6am. Bowling league is Sunday at 5. Quit drinking ten years ago."
  truth:
    2:30 to 10:30 pm on school days: work | Mon-Fri | 14:30-22:30 | Oakfield Primary School
    Fishes: fish | Sat | 6:00
    Bowling league: bowling | Sun | 17:00
    Quit drinking: not drink
- name: Mia Santos
  age: 24
  says: "We both work at the Beanery but I do the early shift, 6:30-12:30, Tue to Sat. I go to salsa on Wednesdays at 8 and I ring my dad on Sundays. I don't eat meat and I never go to the gym."
  truth:
    6:30-12:30, Tue to Sat: work | Tue-Sat | 6:30-12:30 | Beanery Cafe
    salsa: salsa | Wed | 20:00
    ring my dad: ring/dad | Sun
    never go to the gym: never gym
- name: Colin Webb
  age: 64
  says: "Semi-retired, still does two mornings a week at the library (Tue and Fri, 9-12). Birdwatching in the park first thing on Sundays. Cooks dinner every night at 6, as Jean works late."
  truth:
    Tue and Fri, 9-12: work | Tue Fri | 9:00-12:00 | Central Library
    Birdwatching: bird | Sun | morning | Riverside Park
    Cooks dinner: cook | Mon-Sun | 18:00 | home
