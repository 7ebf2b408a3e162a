"""Turns SmolLM2's safetensors into a quantised GGUF file, without PyTorch."""

import json
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16, which safetensors then reads)
import numpy as np
from safetensors import safe_open


def convert_llama(source: Path, target: Path, quantization: str, adapter: Path | None) -> None:
    """An adapter is merged in, since llama.cpp generates a fifth slower with a separate one."""
    config = json.loads((source / "config.json").read_bytes())
    template = json.loads((source / "tokenizer_config.json").read_bytes())["chat_template"]
    lora: dict[str, np.ndarray] = {}
    if adapter:
        with safe_open(adapter, "numpy") as file:
            lora = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118
            template = file.metadata()["chat_template"]

    writer = gguf.GGUFWriter(target, "llama")
    _describe(writer, config)
    _add_tokenizer(writer, source, config)
    writer.add_chat_template(template)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with safe_open(source / "model.safetensors", "numpy") as file:
        for name in file.keys():  # noqa: SIM118
            tensor = file.get_tensor(name).astype(np.float32)
            module = name.removesuffix(".weight")
            if f"{module}.up" in lora:
                tensor += lora[f"{module}.up"] @ lora[f"{module}.down"]
            if module.endswith(("q_proj", "k_proj")):
                tensor = _interleave(tensor, config["hidden_size"] // config["num_attention_heads"])
            # The embedding is also the output layer, which suffers most from four bits.
            precision = "F32" if tensor.ndim == 1 else "Q8_0" if "embed" in name else quantization
            kind = gguf.GGMLQuantizationType[precision]
            writer.add_tensor(
                f"{names.get_name(module)}.weight", gguf.quantize(tensor, kind), raw_dtype=kind
            )
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _interleave(tensor: np.ndarray, head_size: int) -> np.ndarray:
    """llama.cpp rotates neighbouring rows of a head, where Transformers rotates its two halves."""
    halves = tensor.reshape(-1, 2, head_size // 2, tensor.shape[1])
    return halves.swapaxes(1, 2).reshape(tensor.shape)


def _describe(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.__getitem__)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
