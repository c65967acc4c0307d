"""Usage: rank-sentences.py MODEL. Answers each line of JSON {query, sentences} with a line of scores."""

import json
import sys

from sentence_transformers import CrossEncoder, SentenceTransformer

name = sys.argv[1]
is_cross = name.startswith("cross-encoder/")
model = CrossEncoder(name) if is_cross else SentenceTransformer(name)

for line in sys.stdin:
    request = json.loads(line)
    query, sentences = request["query"], request["sentences"]
    # Batches of like length spare the model most of its padding.
    order = sorted(range(len(sentences)), key=lambda at: len(sentences[at]))
    if is_cross:
        found = model.predict([(query, sentences[at]) for at in order], batch_size=16)
    else:
        vectors = model.encode([query] + [sentences[at] for at in order], batch_size=16, normalize_embeddings=True)
        found = vectors[1:] @ vectors[0]
    scores = dict(zip(order, map(float, found)))
    print(json.dumps([scores[at] for at in range(len(sentences))]), flush=True)
