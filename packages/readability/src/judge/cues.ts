/** English words by what they may say about a sentence. The models learn how much that is. */
const WORDS = {
  connective: `but however and also meanwhile still yet so instead moreover furthermore then later
    nevertheless nonetheless besides otherwise thus therefore hence consequently similarly likewise
    additionally indeed or nor plus finally again afterward afterwards subsequently separately
    elsewhere earlier previously regardless rather accordingly conversely anyway yes yeah well oh
    second third secondly thirdly lastly thereafter which notably ultimately eventually too
    interestingly importantly crucially unfortunately fortunately alternatively example addition`,
  pointer: `it its that both either neither another other others each here theirs same latter similar`,
  demonstrative: 'this these those such',
  singular: 'he she him his her hers himself herself',
  plural: 'they them their',
  quantity: 'most many some several all none few half one two three four five six dozens hundreds',
  author: 'i me my we our',
  reader: 'you your please',
  /** "The move", "the men": it stands for something said before. */
  summing: `move moves decision announcement incident episode comment comments remark remarks
    statement statements proposal measure measures action actions step steps change changes
    development developments result results finding findings figure figures number numbers issue
    problem question answer reason idea pair rest difference news request offer letter order ruling
    case matter situation effort efforts discovery claim claims allegation allegations accusations
    charges warning trend increase decline official officials source sources spokesman spokeswoman
    man woman men women couple practice method approach strategy process advantage disadvantage`,
  /** "The agency", "the area": the reader has to know which. */
  generic: `institute agency organization organisation center centre board committee commission panel
    council department ministry association university hospital school program programme project
    area region city town village island province county district crowd document group company firm
    report study survey poll plan deal agreement bill meeting visit trip policy newspaper team
    senator governor mayor judge suspect suspects victim victims survivors attack fire storm`,
  /** Behind a noun, it starts the words that say which one is meant. */
  specifier:
    'of to by that from on for between against in with over at about who into during under',
  time: `week weeks month months year years day days morning afternoon evening night weekend spring
    summer fall autumn winter season century decade time monday tuesday wednesday thursday friday
    saturday sunday january february march april june july august september october november
    december today yesterday`,
  saying: `said says say added adds told tells asked explained wrote replied recalled warned insisted`,
  auxiliary: `is are was were has have had will would can could should must may might do does did 're 'm`,
  title: 'mr. mrs. ms. dr. mr mrs ms dr',
  /** A heading of only such words stands above names and sources. */
  appendix: `references bibliography works cited further reading acknowledgements acknowledgments
    acknowledgement acknowledgment attendees attendance attending present absent apologies regrets
    credits copyright literatur literaturverzeichnis références bibliographie referencias 参考文献`,
  object: 'him them',
  /** "This paper", "such as": nothing earlier is meant. */
  text: 'paper article work study rfc proposal document product item as',
  media: `photo photos photograph photographs picture pictured image images caption credit courtesy
    illustration getty reuters afp ap pa file left right center centre`,
  site: `cookies subscribe subscriber newsletter inbox click login browser privacy copyright ©
    advertisement facebook twitter instagram email follow share read`,
  comma: ',',
  colon: ':',
  question: '?',
  terminal: '. ! ? ... 。 । ！ ？',
} as const;

type CueName = keyof typeof WORDS;

/** One bit for each cue. */
export const Cue = Object.fromEntries(
  Object.keys(WORDS).map((name, bit) => [name, 1 << bit]),
) as Record<CueName, number>;

export const CUES = new Map<string, number>();
for (const [name, words] of Object.entries(WORDS)) {
  for (const word of words.split(/\s+/))
    CUES.set(word, (CUES.get(word) ?? 0) | Cue[name as CueName]);
}
