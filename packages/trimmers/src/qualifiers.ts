/** Words on which a sentence's claim depends. What holds one of them is never cut. */

export const wordSet = (...lists: string[]): ReadonlySet<string> =>
  new Set(lists.flatMap((list) => list.trim().split(/\s+/)));

const NEGATIONS = `not n't no never none neither nor nobody nothing nowhere cannot without hardly
  scarcely barely rarely seldom false falsely wrongly wrong untrue unfounded unproven unconfirmed
  mistakenly erroneously incorrectly fake denied denies deny denying denial disputed disputes
  disputing refuted rejected rejects rejecting retracted overturned reversed acquitted cleared`;

const CONDITIONS = `if unless until provided providing assuming supposing pending barring depending
  depends conditional contingent subject whether once only except excluding excepting otherwise
  other apart aside besides`;

const CONTRASTS = `but although though however yet despite whereas instead rather albeit or unlike
  distinct opposed`;

const HEDGES = `may might could would should can perhaps maybe possibly possible probably
  probable likely unlikely apparently apparent seemingly seem seems seemed appear appears appeared
  presumably presumed supposedly supposed purportedly purported allegedly alleged reportedly reputed
  reputedly rumored rumoured suspected believed believe believes thought think thinks estimated
  estimate estimates expected feared potentially potential arguably unclear uncertain preliminary
  tentative tentatively unofficial unreported considered thinking believing fearing
  hoping intending meaning expecting mistaking mistaken pretending joking unaware theory least`;

const REPORTS = `said say says saying told tell tells telling according reported reports report
  reporting claimed claims claim claiming alleges allege alleging accused accuses accuse accusing
  argued argues argue arguing asserted asserts asserting contended contends contend contending
  insisted insists insisting maintained maintains charged charges charging testified wrote writes
  added adds adding noted notes noting warned warns warning suggested suggests suggesting stated
  stating announced announcing declared declaring cited citing quoted quoting called calls calling
  described describing blamed blames blaming predicted predicting acknowledged admitted explained
  confirmed concluded source sources spokesman spokeswoman spokesperson anonymity acknowledges admits
  explains confirms concludes recalled recalls predicts announces declares describes`;

export const NEGATING = wordSet(NEGATIONS);
export const REPORTING = wordSet(REPORTS);
export const QUALIFIERS = wordSet(NEGATIONS, CONDITIONS, CONTRASTS, HEDGES, REPORTS);

/** Words that lean on something said elsewhere in the sentence or before it. */
export const ANAPHORS =
  wordSet(`he she it they him her them his its their this that these those such
  other others another both also too so there then former latter i we you my our your me us`);
