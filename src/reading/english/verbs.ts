const words = (text: string): string[] => text.trim().split(/\s+/);

const IRREGULAR_PAST = new Map(
  words(`
    be:was bear:bore beat:beat become:became begin:began bid:bid bite:bit blow:blew break:broke bring:brought
    build:built buy:bought catch:caught choose:chose come:came cut:cut deal:dealt dig:dug do:did draw:drew drink:drank
    drive:drove eat:ate fall:fell feed:fed feel:felt fight:fought find:found flee:fled fly:flew forget:forgot get:got
    give:gave go:went grind:ground grow:grew hang:hung have:had hear:heard hide:hid hit:hit hold:held hurt:hurt
    keep:kept know:knew lay:laid lead:led leave:left lend:lent let:let lie:lay light:lit lose:lost make:made meet:met
    overhear:overheard pay:paid put:put quit:quit read:read rebuild:rebuilt reread:reread rewrite:rewrote ride:rode
    ring:rang rise:rose run:ran say:said see:saw seek:sought sell:sold send:sent set:set shake:shook shoot:shot
    shut:shut sing:sang sit:sat sleep:slept speak:spoke spend:spent spin:spun stand:stood stick:stuck sweep:swept
    swim:swam take:took teach:taught tear:tore tell:told think:thought throw:threw understand:understood
    bend:bent bind:bound breed:bred cast:cast creep:crept forgive:forgave freeze:froze mean:meant sew:sewed shine:shone
    sink:sank split:split spread:spread steal:stole strike:struck swear:swore swing:swung
    unwind:unwound wake:woke wear:wore weave:wove win:won wind:wound write:wrote
  `).map((pair): [string, string] => [pair.slice(0, pair.indexOf(':')), pair.slice(pair.indexOf(':') + 1)]),
);

const VERBS = new Set([
  ...IRREGULAR_PAST.keys(),
  ...words(`
    act adjust admire adore advise aim analyse analyze answer apologise apologize apply argue arrange arrive ask assemble assist
    attend audition avoid babysit bake balance bathe believe belong bike boil brainstorm breathe brew browse brush burn
    call calm care carry carve celebrate change chase chat check cheer chop clean clear climb clock close coach code
    collaborate collect commute compare complete compose comfort conduct confess confront congratulate consider consult continue cook copy count cover
    create cry cycle dance date daydream debate debug decide declutter decorate deliver design despise detest develop dine discover discuss
    dislike doodle doze draft dread dream dress drop dry dust earn edit empty end engage enjoy entertain examine
    exercise experiment explain explore fear fetch file fill finish fish fix flick fold follow freshen fret garden
    gather golf gossip grab grade greet grumble guard guide handle harvest hate haul head help hike hoover hope host hug hum hunt hurry
    improve indulge inspect install interview invite iron jog join jot journal kiss knead knit knock land laugh learn
    lecture lift like linger listen live load loathe lock log look lounge love manage mark measure meditate mend mentor milk
    mind miss mix monitor mop move mow nap need note notice nurse offer open operate order organise organize oversee
    owe own pace pack paint participate patrol perform phone photograph pick plan plant play polish ponder possess post
    potter pour practice practise pray preach prefer prep prepare present print prune pull pursue push raise reach
    receive record reflect rehearse relax remember reminisce repair reply report research respond rest restock restore
    resume retire return review revise ride roast row sail sample sand save savor savour scroll scrub search serve settle
    sew shape share shave shelve shop show shower sip skate sketch ski slip snack soak socialise socialize solve sort
    specialise specialize spill spot stack start stay step stock stop stretch stroll struggle study stub suggest supervise
    support surf switch talk taste tend test text thank tidy tinker touch tour track train translate travel treat trim trust try
    tuck tune turn tutor type unload unlock unpack update use value vacuum vent visit volunteer wait walk wander want
    warm wash watch water wave weed weigh welcome wipe wish wonder work worry wrap
    abide accept add admit adopt afford agree allow amble announce appear approach arrest aspire attempt blame book borrow bowl
    busk campaign cancel cause chair chant chew claim collapse complain consist contain crash crave crawl crochet cross cure
    decline depend describe destroy die dip direct disappear dive divorce donate drag embroider employ encourage enrol enroll enter
    erupt escape evacuate exist expand expect fail fancy farm feature flood focus forage frequent function gamble graduate graze
    happen haunt heal herd hire hop identify ignore illustrate include inherit insist intend introduce invent investigate involve
    joke juggle jump kayak kick kill last launch lodge long maintain man marry mention model muck nag nip nod obsess occupy paddle
    park pass pedal pop postpone pretend prevent produce promise propose protect prove provide publish race ramble recommend
    recover recruit refuse regard regret relish relocate remain remind remove renovate rent reopen replace rescue resent reside resign
    respect retrain retreat roam roll rush saunter scare schedule sculpt seem shift shout shun sign slow smell smile smoke sneak
    snooze spar sprint staff stargaze steer stir stream suffer supply suppose surface survive suspect tease threaten toil
    assume reckon guess imagine realise realize doubt swear hand sell tend bartend dispatch
    loiter haunt prop pose preside scrape shovel slog slave sow steam stitch sweat totter trot unbolt
    trade transfer trek trudge underestimate view vote wade warn weld whistle whittle worship wrestle
  `),
]);

export const isVerb = (word: string): boolean => VERBS.has(word.toLowerCase());

const DOUBLES =
  /^(?:[^aeiou]*[aeiou][bdgmnpt]|begin|forget|prefer|admit|regret|transfer|cancel|travel|pedal|model|quit|patrol|babysit|debug)$/;
const stem = (verb: string): string => (DOUBLES.test(verb) ? verb + verb.slice(-1) : verb);

function ing(verb: string): string {
  if (verb.endsWith('ie')) return `${verb.slice(0, -2)}ying`;
  return /[^e]e$/.test(verb) && verb !== 'be' ? `${verb.slice(0, -1)}ing` : `${stem(verb)}ing`;
}

function ed(verb: string): string {
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ied`;
  return verb.endsWith('e') ? `${verb}d` : `${stem(verb)}ed`;
}

function es(verb: string): string {
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(s|sh|ch|x|z|o)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

const FROM_ING = new Map([...VERBS].map((verb) => [ing(verb), verb]));
const FROM_ES = new Map([...VERBS].map((verb) => [es(verb), verb]));
FROM_ES.set('is', 'am').set('has', 'have').set("doesn't", "don't").set("hasn't", "haven't").set("isn't", 'am not');
const PASTS = new Set(IRREGULAR_PAST.values());

/** "sitting" → "sit". */
export const baseOfGerund = (word: string): string | undefined => FROM_ING.get(word.toLowerCase());

/** "repairs" → "repair", and "is" → "am". */
export const baseOfThirdPerson = (word: string): string | undefined => FROM_ES.get(word);

const PARTICIPLES = words(`
  been:be born:bear begun:begin bitten:bite blown:blow broken:break chosen:choose done:do drawn:draw driven:drive drunk:drink
  eaten:eat fallen:fall flown:fly forgiven:forgive forgotten:forget frozen:freeze given:give gone:go gotten:get grown:grow
  hidden:hide known:know ridden:ride risen:rise seen:see shown:show spoken:speak stolen:steal sung:sing sworn:swear swum:swim
  taken:take thrown:throw woken:wake worn:wear written:write were:be learnt:learn dreamt:dream
`).map((pair) => pair.split(':') as [string, string]);
const FROM_PAST = new Map([
  ...[...VERBS].map((verb) => [IRREGULAR_PAST.get(verb) ?? ed(verb), verb] as const),
  ...PARTICIPLES,
]);

/** "taught" → "teach", "eaten" → "eat". */
export const baseOfPast = (word: string): string | undefined => FROM_PAST.get(word);

export const isPast = (word: string): boolean => PASTS.has(word) || /^[a-z]{2,}ed$/.test(word);

/** Inflects the opening verb, and any that follows "and". Undefined when the phrase opens with no known verb. */
function inflected(phrase: string, inflect: (verb: string) => string): string | undefined {
  const [first = ''] = phrase.split(/[\s,]/, 1);
  if (!isVerb(first)) return undefined;
  const rest = phrase
    .slice(first.length)
    .replace(/ and (\w+)(?= (?:a|an|the|some|up|out|it|my|for|to)\b)/, (whole, next: string) =>
      isVerb(next) && !/ to \w+/.test(phrase) ? ` and ${inflect(next)}` : whole,
    );
  return inflect(first.toLowerCase()) + rest;
}

/** "have lunch" → "having lunch". */
export const gerund = (phrase: string): string | undefined => inflected(phrase, ing);

/** "have lunch" → "had lunch". */
export const past = (phrase: string): string | undefined => inflected(phrase, inPast);

/** The form that follows "she", for any word that is taken for a verb. */
export const withS = (verb: string): string => (verb === 'be' ? 'is' : verb === 'have' ? 'has' : es(verb));

export const inPast = (verb: string): string => IRREGULAR_PAST.get(verb) ?? ed(verb);
