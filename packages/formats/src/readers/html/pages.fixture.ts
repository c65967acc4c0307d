import { proseOf, read } from '../read.fixture.js';

export const STORY = [
  'The town council agreed on Monday to drain the mill pond, after a survey found that its dam leaks in three places.',
  'Engineers want to start in March, because the stream is low then, and the work should take about eleven weeks.',
  'The fish will be moved to a gravel pit near the bypass, where anglers have offered to look after them until summer.',
  'People who live below the dam welcomed the plan, although some of them fear the lorries in their narrow lane.',
  'The county will pay two thirds of the bill, and the rest is to come from the sale of the old weighing house.',
  'A footpath along the north bank will be shut, and walkers are asked to go round by the church and the school.',
  'The pond was dug in 1760 for a paper mill, which closed after a fire and now holds flats and a small museum.',
  'The council expects to fill the pond again in July, provided that the new sluice gate arrives from the foundry.',
];

export const paragraphs = (texts: readonly string[]) =>
  texts.map((text) => `<p>${text}</p>`).join('');

/** A page with a menu and a footer. */
export const pageOf = (body: string) =>
  '<!doctype html><html><head><title>Mill pond to be drained | The Valley Post</title></head><body>' +
  `<nav><a href="/">Home</a> <a href="/news">News</a></nav>${body}<footer>Contact us</footer></body></html>`;

export const HEADLINE = '<h1>Mill pond to be drained</h1>';

export const proseIn = async (page: string | Uint8Array) => proseOf(await read('a.html', page));
