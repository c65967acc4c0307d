/**
 * The readers' advice names flags of the command line, which a client cannot give. `noun` is what
 * a client calls its options, such as "form field".
 */
export const withFlagsAs = (noun: string, message: string): string =>
  message
    .replace(/--(encoding|reader) (text\b|[a-z]+[-_]\w+)/g, `the ${noun} $1=$2`)
    .replace(/(?:another )?--(encoding|reader|field)\b/g, `the ${noun} "$1"`)
    .replace(/(--max-\w+) \(limits\.\w+ in the library\)/, "the server's $1")
    .replace(/ \(the option \w+ in the library\)/, '');
