import { defineReader } from '@sumwright/core';

export const subtitles = defineReader({
  name: 'subtitles',
  description: "Subtitles and transcripts: speakers' turns, with the time of each sentence.",
  extensions: ['.srt', '.vtt'],
  load: () => import('./read-subtitles.js'),
  read: (job) => [job.loaded.readSubtitles(job)],
});
