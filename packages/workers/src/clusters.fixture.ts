import { fileURLToPath } from 'node:url';

const TOWNS = ['Ashby', 'Brill', 'Corfe', 'Dent', 'Elham', 'Frome', 'Goole'];

/** A small story that differs with its number. */
export function story(number: number) {
  const town = TOWNS[number % TOWNS.length];
  return {
    id: `story-${number}`,
    documents: [
      `The river flooded ${town} on Monday and closed ${number + 2} roads in the valley. ` +
        `Rescue crews carried families from the old mill to the school hall.`,
      `Engineers said that the flood in ${town} had weakened the railway bridge badly. ` +
        `The council will pay ${number + 3} million pounds to repair the bridge this spring.`,
    ],
  };
}

/** Documents on which the recipe `obedient` does as it is told. */
export const ordering = (order: string) => [{ id: order, text: story(0).documents[0] }];

export const TRIAL_PLUGIN = fileURLToPath(new URL('./trial-plugin.fixture.js', import.meta.url));
