import { Relation } from '@sumwright/core';
import { Cue } from '../reading/cues.js';
import { hasCue } from '../reading/statement.js';
import { announcesChange } from './signs.js';
import { CONFLICT, dayOf, differ, GAP, isDated, type Story } from './story.js';
import { highestToll, tollOf, weekdayOf } from './tolls.js';

const isRevision = ({ model }: Story, sentence: number) =>
  hasCue(model.statementOf(sentence), Cue.REVISION);

/** Whether a sentence only goes over what was told before the other changed it. */
const retells = (story: Story, sentence: number, other: number) =>
  !isRevision(story, sentence) &&
  story
    .neighboursOf(sentence)
    .some(
      (first) =>
        isDated(story, first) &&
        dayOf(story, first) < dayOf(story, other) &&
        story.linkBetween(sentence, first).relation === Relation.SAME &&
        differ(story, first, other),
    );

/** The count of the dead falls only by a correction. Otherwise the lower one is of a part. */
function countsPart(story: Story, later: number, sentence: number): boolean {
  const [part, whole] = [later, sentence].map((at) => highestToll(story.model.statementOf(at)));
  return !!part && !!whole && part.value < whole.value && !isRevision(story, later);
}

/** "A bomb killed 40 on Thursday", after one that killed 12 on Sunday. */
function isNewEvent(story: Story, later: number, sentence: number): boolean {
  const { analysis, model } = story;
  const [own, earlier] = [later, sentence].map((at) => weekdayOf(model.statementOf(at)));
  const toll = tollOf(analysis, model.statementOf(later), dayOf(story, later));
  return !!toll?.isFirstReport && own !== undefined && earlier !== undefined && own !== earlier;
}

/** Whether one sentence changes the figure or state of another, and is the later word. */
export function overtakes(story: Story, later: number, sentence: number): boolean {
  const gap = dayOf(story, later) - dayOf(story, sentence);
  const { model } = story;
  const { document } = story.analysis.sentences;
  const isUnordered = gap === 0 || !isDated(story, sentence) || !isDated(story, later);
  // A sentence that tells of the change itself is the later word, whatever the dates leave open.
  if (isUnordered && document[later] !== document[sentence]) {
    const [own, earlier] = [later, sentence].map(model.statementOf);
    const isChange = announcesChange(own, earlier) && !announcesChange(earlier, own);
    if (isChange && story.linkBetween(later, sentence).relation !== Relation.DIFFERENT) return true;
  }
  // Of one day, a sentence gives way only if it repeats an earlier day's news.
  if (
    gap === 0 &&
    !story.neighboursOf(sentence).some((at) => dayOf(story, at) < dayOf(story, later))
  )
    return false;
  if (!isDated(story, sentence) || gap < 0 || !differ(story, later, sentence)) return false;
  if (retells(story, later, sentence) || isNewEvent(story, later, sentence)) return false;
  if (gap === 0) return retells(story, sentence, later);
  const isDoubtful = gap > GAP.far || countsPart(story, later, sentence);
  return !isDoubtful || story.linkBetween(sentence, later).conflict >= CONFLICT.doubtful;
}
