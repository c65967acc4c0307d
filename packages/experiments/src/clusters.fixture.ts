import type { ClusterEntry } from '@sumwright/summarizer';

const TOWNS = ['Leith', 'Derry', 'Tromso', 'Split', 'Cadiz', 'Brest'];

/** Six stories of the same shape. Each reference is its cluster's first sentence. */
export const CLUSTERS: ClusterEntry[] = TOWNS.map((town) => {
  const lead = `A storm closed the harbour of ${town} on Monday and sank two ferries.`;
  return {
    id: town,
    documents: [
      `${lead} ${town} bakers handed out warm bread to ${town} crews during the night.`,
      `The harbour of ${town} stays closed after the storm, the ${town} office said. Several gulls were seen resting on the ${town} market roof.`,
    ],
    references: [{ text: lead }],
  };
});
