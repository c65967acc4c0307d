/** An invented story, as three papers told it on one day. */
export const MONDAY = [
  `The Arle river flooded the town of Marden on Monday after three days of heavy rain.
   About 2,000 residents left their homes as the Arle river rose over its banks.
   Repairs to roads and bridges will cost 40 million euros, the mayor said.
   Volunteers filled sandbags through the night.
   All six schools will stay closed until Friday, and pupils will have lessons online.`,
  `Heavy rain sent the Arle river over its banks on Monday and flooded the town of Marden.
   The flood forced about 2,000 residents to leave their homes.
   Farmers lost hundreds of sheep and most of the barley harvest.
   The regional government will pay for the repairs from its disaster fund.
   Forecasters expect dry weather by Wednesday.`,
  `Floods hit the town of Marden on Monday when the Arle river burst its banks.
   Rescue boats took residents from their homes to a sports hall.
   Teachers carried books upstairs before water reached the schools.
   A vet said that the surviving sheep on the farms need dry feed urgently.
   The last flood of this size was in 1953.`,
];

/** The next day's papers, which repeat much of it. */
export const TUESDAY = [
  `The Arle river flooded the town of Marden on Monday after three days of heavy rain.
   Engineers found on Tuesday that a broken sluice gate made the flood worse.
   About 2,000 residents left their homes as the Arle river rose over its banks.`,
  `Heavy rain sent the Arle river over its banks on Monday and flooded the town of Marden.
   Prosecutors opened an inquiry into the broken sluice gate on Tuesday.
   The flood forced about 2,000 residents to leave their homes.`,
];
