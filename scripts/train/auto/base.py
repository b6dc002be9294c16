"""Takes what training needs from the pretrained model: `pieces WORK`, then `weights WORK`."""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
SCALE = ".scale"


def quantise(matrix: Tensor, limit: int = 127) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers within `limit` either side of zero, and the scale of each row."""
    values = matrix.detach().float().cpu()
    scale = values.abs().amax(1).clamp(min=1e-8) / limit
    return (values / scale[:, None]).round().to(torch.int8).numpy(), scale.numpy()


def save_weights(path: Path, weights: dict[str, Tensor]) -> None:
    """Large matrices are kept as int8, which makes them small enough to send to a GPU host."""
    arrays: dict[str, Any] = {}
    for name, value in weights.items():
        if value.dim() == 2 and value.numel() > 100_000:
            arrays[name], arrays[name + SCALE] = quantise(value)
        else:
            arrays[name] = value.numpy()
    np.savez(path, **arrays)


def load_base(work: Path) -> dict[str, Tensor]:
    with np.load(work / "base.npz") as file:
        stored = {name: torch.from_numpy(file[name]) for name in file.files}
    return {
        name: value * stored[name + SCALE][:, None] if name + SCALE in stored else value
        for name, value in stored.items()
        if not name.endswith(SCALE)
    }


def download(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(REPOSITORY, name, revision=REVISION))


def write_pieces(work: Path) -> None:
    vocabulary = json.loads(download("tokenizer.json").read_bytes())["model"]["vocab"]
    pieces, scores = zip(*vocabulary, strict=True)
    (work / "base-vocabulary.json").write_text(json.dumps({"pieces": pieces, "scores": scores}))


def write_weights(work: Path) -> None:
    """Renames the weights for `Encoder`, keeping the embeddings of the chosen vocabulary."""
    from safetensors.torch import load_file

    source = load_file(download("model.safetensors"))
    rows = json.loads((work / "base-rows.json").read_bytes())
    segment = source["embeddings.token_type_embeddings.weight"][0]
    weights = {
        "words": source["embeddings.word_embeddings.weight"][rows],
        "positions": source["embeddings.position_embeddings.weight"][:256] + segment,
    }
    renamed = {
        "attended": "attention.output.dense",
        "attention_norm": "attention.output.LayerNorm",
        "expand": "intermediate.dense",
        "contract": "output.dense",
        "output_norm": "output.LayerNorm",
    }
    for part in ("weight", "bias"):
        weights[f"norm.{part}"] = source[f"embeddings.LayerNorm.{part}"]
        for index in range(12):
            theirs, ours = f"encoder.layer.{index}", f"layers.{index}"
            roles = [f"{theirs}.attention.self.{role}.{part}" for role in ("query", "key", "value")]
            weights[f"{ours}.project.{part}"] = torch.cat([source[role] for role in roles])
            for new, old in renamed.items():
                weights[f"{ours}.{new}.{part}"] = source[f"{theirs}.{old}.{part}"]
    save_weights(work / "base.npz", weights)


if __name__ == "__main__":
    {"pieces": write_pieces, "weights": write_weights}[sys.argv[1]](Path(sys.argv[2]))
