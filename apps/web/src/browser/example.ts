import type { Document } from '@sumwright/core';

const article = (id: string, date: string, title: string, ...paragraphs: string[]): Document => ({
  id,
  date,
  title,
  text: paragraphs.join('\n\n'),
});

/** An invented story, told by four papers over three days. */
export const EXAMPLE: readonly Document[] = [
  article(
    'coast-courier',
    '2026-03-09',
    'Storm breaks Port Averly sea wall',
    'A storm surge broke through the sea wall at Port Averly on Sunday night and flooded about 400 homes in the harbour district. Nobody was killed, but eleven people were treated in hospital for cuts and exposure.',
    'The water came over the quay shortly after ten, when a spring tide met winds of 120 kilometres an hour. Within twenty minutes a stretch of wall as long as a football pitch had collapsed. Lifeboat crews worked until dawn to carry families from upstairs windows.',
    'About 900 residents spent the night at the secondary school, where volunteers handed out soup and dry clothes. One baker opened at three in the morning and gave away everything on her shelves.',
    'The ferry to the outer islands has been suspended until divers can inspect the pier. Forecasters expect calmer weather for the rest of the week.',
  ),
  article(
    'northern-post',
    '2026-03-09',
    'Hundreds evacuated as harbour floods',
    'Around 900 people were evacuated from Port Averly after the sea wall collapsed in a storm surge on Sunday night. The flood reached about 400 homes and cut power to most of the harbour district.',
    'Engineers warned the council two years ago that the foundations of the sea wall were being washed away. Their report called for urgent repairs, but the work was put off twice for lack of money. The wall was built in 1911 and last strengthened in the 1970s.',
    'The fishing fleet lost fourteen boats, and the ice plant on the east quay is a ruin. Skippers fear that they will miss the spring season, which brings in half of their income.',
    'By Monday afternoon the streets were grey with silt. Neighbours had begun to stack ruined carpets and furniture on the pavements.',
  ),
  article(
    'evening-signal',
    '2026-03-10',
    'Council knew of weak foundations',
    'The council of Port Averly admitted on Tuesday that it had twice delayed repairs to the sea wall that collapsed in the storm. The mayor apologised to residents at a crowded meeting and promised an independent inquiry.',
    'Insurers put the cost of the flood damage at 60 million euros. About a third of the flooded homes had no insurance, because premiums near the harbour had tripled in ten years.',
    'Army engineers have plugged the gap in the wall with 5,000 tonnes of rock ahead of the next high tide. Power has returned to all but three streets. The school will stay closed to pupils for as long as it serves as a shelter.',
    'Several people walked out before the meeting ended. A petition for the mayor to resign had 2,000 signatures by the evening.',
  ),
  article(
    'public-radio',
    '2026-03-11',
    'Government will pay for a new wall',
    'The government will pay 85 million euros for a new sea wall at Port Averly, the infrastructure minister announced on Wednesday. The new wall will be two metres higher than the old one and should be finished within three years.',
    'Families without insurance will get grants of up to 20,000 euros to repair their flooded homes. A separate fund will lend skippers the money to replace boats that were lost in the storm.',
    'The sea wall collapsed on Sunday night, and the flood forced about 900 people from their homes. Most have now gone back or are staying with relatives.',
    'The island ferry will sail again on Friday, after divers found no serious damage to the pier. A retired judge will lead the inquiry into the delayed repairs and report by September.',
  ),
];
