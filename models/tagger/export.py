"""Writes the network as an 8-bit ONNX model."""

from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from tokenizers import Tokenizer

from models.tagger.network import Network
from voicesim.skills.scorer import MODEL_FILE, TOKENIZER_FILE
from voicesim.skills.windows import make_windows, network_inputs


def export_float(network: Network, tokenizer: Tokenizer, folder: Path) -> None:
    inputs = network_inputs(make_windows(tokenizer, "I am tired.", "I see. Go on."))
    torch.onnx.export(
        network.eval(),
        tuple(torch.from_numpy(values) for values in inputs.values()),
        folder / MODEL_FILE,
        input_names=list(inputs),
        output_names=["labels", "behaviour", "client_talk"],
        dynamic_axes={
            "tokens": {1: "length"},
            "speakers": {1: "length"},
            "sentences": {1: "count", 2: "length"},
        },
        opset_version=17,
        dynamo=False,
    )
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)


def quantise(source: Path, folder: Path) -> None:
    model = onnx.load(source / MODEL_FILE)
    heads = [
        node.name for node in model.graph.node if "/gist/" in node.name or "/peak/" in node.name
    ]
    quantize_dynamic(
        model,
        folder / MODEL_FILE,
        op_types_to_quantize=["MatMul", "Gather"],
        nodes_to_exclude=heads,
        per_channel=True,
        # Processors without VNNI overflow on the full range of 8 bits.
        reduce_range=True,
    )
    (folder / TOKENIZER_FILE).write_bytes((source / TOKENIZER_FILE).read_bytes())
