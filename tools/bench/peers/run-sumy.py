"""Usage: run-sumy.py METHOD SENTENCES. Answers each line of JSON text with a line of JSON summary."""

import json
import sys

from sumy.nlp.stemmers import Stemmer
from sumy.nlp.tokenizers import Tokenizer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer
from sumy.utils import get_stop_words

METHODS = {"LexRank": LexRankSummarizer, "TextRank": TextRankSummarizer}


class BestFirst(METHODS[sys.argv[1]]):
    """sumy returns sentences in the order of the text, so a cut at 100 words could lose the best."""

    @staticmethod
    def _get_best_sentences(sentences, count, rating):
        return sorted(sentences, key=rating.get, reverse=True)[:count]


summarize = BestFirst(Stemmer("english"))
summarize.stop_words = get_stop_words("english")
tokenizer = Tokenizer("english")

for line in sys.stdin:
    document = PlaintextParser.from_string(json.loads(line), tokenizer).document
    chosen = summarize(document, int(sys.argv[2]))
    print(json.dumps("\n".join(map(str, chosen))), flush=True)
