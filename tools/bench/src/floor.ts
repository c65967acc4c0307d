import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';

/** The floor: wink-nlp as it comes, splitting and tagging texts and keeping nothing. */
export function openFloor(): (texts: readonly string[]) => void {
  const nlp = winkNLP(model, ['sbd', 'pos']);
  return (texts) => {
    for (const text of texts) nlp.readDoc(text);
  };
}
