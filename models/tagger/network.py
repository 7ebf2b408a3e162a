"""A BERT encoder with heads for the sentences, the whole turn and the client's text."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from voicesim.skills.taxonomy import BEHAVIOURS, CLIENT_TALKS, TEXT_LABELS
from voicesim.skills.windows import CLIENT, COUNSELLOR, PADDING

HIDDEN_FROM_VIEW = -1e4


class SpanHead(nn.Module):
    """Adds a span's gist to its most telling token, which a long sentence would drown out."""

    def __init__(self, width: int, classes: int, bias: float = 0.0) -> None:
        super().__init__()
        self.gist = nn.Linear(width, classes)
        self.peak = nn.Linear(width, classes, bias=False)
        nn.init.constant_(self.gist.bias, bias)
        nn.init.normal_(self.peak.weight, std=0.005)

    def forward(self, states: Tensor, spans: Tensor) -> Tensor:
        gist = self.gist(spans @ states / spans.sum(-1, keepdim=True).clamp(min=1))
        outside = (1 - spans[..., None]) * HIDDEN_FROM_VIEW
        return gist + (self.peak(states)[:, None] + outside).amax(2)


class Network(nn.Module):
    def __init__(self, base: str, layers: int) -> None:
        super().__init__()
        bert = AutoModel.from_pretrained(base, num_hidden_layers=layers)
        width = bert.config.hidden_size
        self.attention_heads = bert.config.num_attention_heads
        self.embeddings = bert.embeddings
        self.layers = bert.encoder.layer
        # Words that the corpus lacks must stay comparable with those that it has.
        self.embeddings.word_embeddings.requires_grad_(False)
        # Marks the counsellor's words that the client used: repeating differs from adding meaning.
        self.echo = nn.Parameter(torch.zeros(width))
        self.heads = nn.ModuleDict(
            {
                "labels": SpanHead(width, len(TEXT_LABELS), bias=-2.0),
                "behaviour": SpanHead(width, len(BEHAVIOURS)),
                "client_talk": SpanHead(width, len(CLIENT_TALKS)),
            }
        )

    def forward(self, tokens: Tensor, speakers: Tensor, sentences: Tensor) -> tuple[Tensor, ...]:
        client, counsellor = (speakers == CLIENT).float(), (speakers == COUNSELLOR).float()
        same_token = (tokens[:, :, None] == tokens[:, None]).float()
        echoed = (same_token * client[:, None]).amax(-1) * counsellor
        states = self.embeddings(
            inputs_embeds=self.embeddings.word_embeddings(tokens) + echoed[..., None] * self.echo,
            token_type_ids=counsellor.long(),
        )
        # The client's tokens never see the counsellor's, so one pass serves both heads.
        unseen = client[:, :, None] * counsellor[:, None] + (speakers == PADDING).float()[:, None]
        for layer in self.layers:
            attended = self._attend(layer.attention.self, states, unseen * HIDDEN_FROM_VIEW)
            states = layer.attention.output(attended, states)
            states = layer.output(layer.intermediate(states), states)
        return (
            self.heads["labels"](states, sentences.float()),
            self.heads["behaviour"](states, counsellor[:, None])[:, 0],
            self.heads["client_talk"](states, client[:, None])[:, 0],
        )

    def _attend(self, weights: nn.Module, states: Tensor, bias: Tensor) -> Tensor:
        size = weights.attention_head_size
        query, key, value = (
            project(states).reshape(states.shape[0], -1, self.attention_heads, size).transpose(1, 2)
            for project in (weights.query, weights.key, weights.value)
        )
        scores = query @ key.transpose(2, 3) * size**-0.5 + bias[:, None]
        return (functional.softmax(scores, -1) @ value).transpose(1, 2).flatten(2)
