"""Trains the actor's LoRA adapter on a CPU. Run it again to resume from its checkpoint."""

import argparse
import random
import re
import time
from pathlib import Path

import torch
from peft import LoraConfig, get_peft_model_state_dict, inject_adapter_in_model
from safetensors.torch import save_file
from transformers import AutoModelForCausalLM, AutoTokenizer

from voicesim.dialogue.cue import Cue, Point
from voicesim.dialogue.notation import write_cue, write_reply
from voicesim.speech.expression import Expression

CORPUS = Path(__file__).parent / "corpus"
RANK = 8
HELD_OUT = 3
CUE = re.compile(r"\[(\w+)( briefly)?(?:: (.*))?\]")

# Three tokens stand between the cue and the reply, where ChatML has six.
CHAT_TEMPLATE = (
    "{% for m in messages %}"
    "{% if m.role == 'system' %}{{ '<|im_start|>system\\n' + m.content + '<|im_end|>\\n' }}"
    "{% elif m.role == 'user' %}{{ 'Therapist: ' + m.content + '\\n' }}"
    "{% else %}{{ 'Client: ' + m.content + '<|im_end|>' }}{% endif %}"
    "{% endfor %}"
    "{% if add_generation_prompt %}{{ 'Client:' }}{% endif %}"
)

Example = tuple[torch.Tensor, torch.Tensor]


def read_conversations() -> list[list[dict[str, str]]]:
    conversations = []
    for path in sorted(CORPUS.glob("*.txt")):
        for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
            card, *lines = block.splitlines()
            messages = [{"role": "system", "content": card.removeprefix("= ")}]
            for said, cue_line, reply in zip(lines[::3], lines[1::3], lines[2::3], strict=True):
                move, brief, point = CUE.fullmatch(cue_line).groups()
                cue = Cue(move, Point("line", "", point) if point else None, bool(brief))
                emotion, tone, words = reply.split(" ", 2)
                messages += [
                    {"role": "user", "content": write_cue(said[2:], cue, trained=True)},
                    {"role": "assistant", "content": write_reply(Expression(emotion, tone), words)},
                ]
            conversations.append(messages)
    random.Random(0).shuffle(conversations)
    return conversations


def encode(tokenizer: AutoTokenizer, messages: list[dict[str, str]]) -> Example:
    """The conversation's tokens, and which of them are the client's."""

    def tokens(count: int, prompt: bool = False) -> list[int]:
        text = tokenizer.apply_chat_template(
            messages[:count],
            chat_template=CHAT_TEMPLATE,
            tokenize=False,
            add_generation_prompt=prompt,
        )
        return tokenizer(text)["input_ids"]

    ids = torch.tensor(tokens(len(messages)))
    spoken = torch.zeros_like(ids, dtype=torch.bool)
    for reply in range(2, len(messages), 2):
        spoken[len(tokens(reply, prompt=True)) : len(tokens(reply + 1))] = True
    return ids, spoken


def loss_of(model: torch.nn.Module, example: Example) -> torch.Tensor:
    ids, spoken = example
    hidden = model.model(ids[None], use_cache=False).last_hidden_state[0, :-1]
    return torch.nn.functional.cross_entropy(model.lm_head(hidden[spoken[1:]]), ids[spoken])


def export(model: torch.nn.Module, path: Path) -> None:
    """Alpha is twice the rank; the scale goes into `up`, so merging is one product."""
    tensors = {}
    for name, weight in get_peft_model_state_dict(model).items():
        module, part = name.removesuffix(".weight").rsplit(".", 1)
        up = part == "lora_B"
        tensors[f"{module}.{'up' if up else 'down'}"] = (weight * (2 if up else 1)).half()
    path.parent.mkdir(parents=True, exist_ok=True)
    save_file(tensors, path, {"chat_template": CHAT_TEMPLATE})


def main(args: argparse.Namespace) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(args.threads)
    tokenizer = AutoTokenizer.from_pretrained(args.model)
    model = AutoModelForCausalLM.from_pretrained(args.model, dtype=torch.float32)
    depth = model.config.num_hidden_layers
    modules = [f"{part}_proj" for part in ("q", "k", "v", "o", "gate", "up", "down")]
    layers = list(range(depth - (args.layers or depth), depth))
    config = LoraConfig(
        r=RANK, lora_alpha=2 * RANK, target_modules=modules, layers_to_transform=layers
    )
    inject_adapter_in_model(config, model)
    examples = [encode(tokenizer, messages) for messages in read_conversations()]
    held_out, examples = examples[:HELD_OUT], examples[HELD_OUT:]
    steps = args.steps or len(examples)
    trained = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    optimizer = torch.optim.AdamW(trained.values(), betas=(0.8, 0.98), weight_decay=0)

    first = 0
    if args.checkpoint.exists():
        first, weights, moments = torch.load(args.checkpoint)
        model.load_state_dict(weights, strict=False)
        optimizer.load_state_dict(moments)
    for step in range(first, steps):
        began, example = time.monotonic(), examples[step % len(examples)]
        optimizer.param_groups[0]["lr"] = args.rate * min((step + 1) / 4, 1, 2 * (1 - step / steps))
        loss = loss_of(model, example)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        draft = args.checkpoint.with_suffix(".partial")
        torch.save((step + 1, trained, optimizer.state_dict()), draft)
        draft.replace(args.checkpoint)
        export(model, args.out)
        speed = len(example[0]) / (time.monotonic() - began)
        print(f"step {step + 1}/{steps}: loss {loss.item():.3f}, {speed:.0f} tokens/s", flush=True)
    with torch.no_grad():
        print(f"held-out loss {sum(loss_of(model, one) for one in held_out) / HELD_OUT:.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="such as HuggingFaceTB/SmolLM2-1.7B-Instruct")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--layers", type=int, help="train only this many top layers")
    parser.add_argument("--steps", type=int, help="one conversation a step; default: one pass")
    parser.add_argument("--rate", type=float, default=8e-4)
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    main(parser.parse_args())
