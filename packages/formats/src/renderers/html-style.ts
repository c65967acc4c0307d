/** On a wide screen the summary stays in view beside its sources. */
export const STYLE = `
:root { color-scheme: light dark; --quiet: #59636e; --rule: #d1d9e0; --mark: #fff2a8; --link: #0757ba; }
@media (prefers-color-scheme: dark) {
  :root { --quiet: #9aa4af; --rule: #3d444d; --mark: #5c4b00; --link: #7ab7ff; }
}
body { max-width: 80rem; margin: 0 auto; font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
main, section { box-sizing: border-box; padding: 1.5rem; }
h1, h2, p { margin: 0; }
main h2 { margin-top: 1.25rem; }
h2 { font-size: 1.15rem; }
a { color: var(--link); font-size: 0.85rem; }
ol { padding-inline-start: 1.6rem; }
li { margin-bottom: 0.9rem; }
th, td { padding: 0.2rem 2rem 0.2rem 0; text-align: start; }
article + article { margin-top: 1.5rem; padding-top: 1.5rem; border-top: 1px solid var(--rule); }
mark { background: var(--mark); color: inherit; scroll-margin: 30vh; }
mark:target { outline: 2px solid var(--link); }
.about { color: var(--quiet); font-size: 0.85rem; }
.notice { margin-top: 1rem; padding-inline-start: 0.75rem; border-inline-start: 3px solid var(--link); }
.text { margin-top: 0.75rem; white-space: pre-wrap; }
.back::before { content: attr(data-number); padding: 0 0.25em; font-weight: bold; vertical-align: super; line-height: 0; }
@media screen and (min-width: 60rem) {
  body { display: grid; grid-template-columns: 2fr 3fr; align-items: start; }
  main { position: sticky; top: 0; max-height: 100vh; overflow-y: auto; }
}
`;
