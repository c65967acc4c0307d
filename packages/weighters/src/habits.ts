import { defineWeighter, needWritingHabits } from '@sumwright/core';

export const habits = defineWeighter({
  name: 'habits',
  description: 'How much more than expected people write an n-gram in a summary, as log-odds.',
  unit: 'ngram',
  needs: { habits: needWritingHabits() },
  weigh({ analysis, units: { count, pairs }, needs: { habits } }) {
    const places = analysis.stems.text.map(habits.findStem);
    const shifts = new Float64Array(count);
    places.forEach((place, stem) => (shifts[stem] = habits.stems.alone[place]));
    for (let pair = 0; pairs && pair < pairs.size; pair++) {
      const [left, right] = [places[pairs.left[pair]], places[pairs.right[pair]]];
      shifts[places.length + pair] =
        habits.pairs[habits.findPair(left, right)] +
        habits.stems.left[left] +
        habits.stems.right[right];
    }
    return shifts;
  },
});
