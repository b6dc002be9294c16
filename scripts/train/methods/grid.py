"""The text-message paper's comparisons: encoders, classifiers, augmentation and Shapley values."""

import itertools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, f1_score
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.neighbors import NearestNeighbors
from sklearn.svm import SVC

from methods.grid_encoders import Rows, embed, tune_alone
from methods.job import Job

Array = NDArray[Any]
COMPONENTS = 96
FOLDS = 3
BACKGROUND = 50
LOGISTIC = "Logistic regression"


@dataclass(frozen=True)
class Table:
    """Each row is a text's components, then its features."""

    values: Array
    labels: Array


def to_tables(vectors: dict[str, Any], sets: dict[str, Rows], seed: int) -> dict[str, Table]:
    reducer = PCA(min(COMPONENTS, min(vectors["real"].shape) - 1), random_state=seed)
    spread = reducer.fit(vectors["real"]).explained_variance_.mean() ** 0.5
    return {
        name: Table(
            np.hstack([reducer.transform(vectors[name]) / spread, [r["features"] for r in rows]]),
            np.array([row["label"] for row in rows]),
        )
        for name, rows in sets.items()
    }


def smote(real: Table, labels: Array, seed: int) -> Table:
    """For each label, a point between a real example of that class and one of its neighbours."""
    chooser = np.random.default_rng(seed)
    values = np.empty((len(labels), real.values.shape[1]))
    for label in np.unique(labels):
        members, count = real.values[real.labels == label], (labels == label).sum()
        neighbours = NearestNeighbors(n_neighbors=5).fit(members).kneighbors()[1]
        starts = chooser.integers(len(members), size=count)
        ends = neighbours[starts, chooser.integers(5, size=count)]
        step = chooser.random((count, 1)) * (members[ends] - members[starts])
        values[labels == label] = members[starts] + step
    return Table(values, labels)


def fit_classifiers(real: Table, added: Table | None, seed: int) -> dict[str, Any]:
    """Added examples are trained on in every fold and validated in none."""
    tables = [real] if added is None else [real, added]
    labels = np.concatenate([table.labels for table in tables])
    folds = np.where(np.arange(len(labels)) < len(real.labels), np.arange(len(labels)) % FOLDS, -1)
    forest = RandomForestClassifier(50, random_state=seed)
    grids = {
        LOGISTIC: (LogisticRegression(max_iter=500), {"C": [0.03, 0.3, 3]}),
        "Random forest": (forest, {"max_depth": [10, None]}),
        "SVM": (SVC(), {"C": [1, 10]}),
    }
    values = np.vstack([table.values for table in tables])
    return {
        name: GridSearchCV(model, grid, cv=PredefinedSplit(folds)).fit(values, labels)
        for name, (model, grid) in grids.items()
    }


def score(truth: Array, answers: Array) -> list[float]:
    return [accuracy_score(truth, answers), f1_score(truth, answers, average="macro")]


def score_all(classifiers: dict[str, Any], test: Table) -> dict[str, list[float]]:
    return {name: score(test.labels, one.predict(test.values)) for name, one in classifiers.items()}


def shapley(model: GridSearchCV, real: Table, test: Table, features: list[str]) -> dict[str, float]:
    """Exact, with the text as one player. Absent players take their values from training texts."""
    players = ["text", *features]
    text_columns = test.values.shape[1] - len(features)
    owner = np.maximum(0, np.arange(test.values.shape[1]) - text_columns + 1)
    background = real.values[:: max(1, len(real.values) // BACKGROUND)]
    worth = {}
    for coalition in itertools.product([False, True], repeat=len(players)):
        mixed = [np.where(np.array(coalition)[owner], test.values, row) for row in background]
        worth[coalition] = np.mean([model.predict_proba(values) for values in mixed], axis=0)

    def value(player: int) -> float:
        shares = [
            (worth[(*without[:player], True, *without[player + 1 :])] - worth[without])
            / (len(players) * math.comb(len(players) - 1, sum(without)))
            for without in worth
            if not without[player]
        ]
        return float(np.abs(np.sum(shares, axis=0)).mean())

    return {name: value(player) for player, name in enumerate(players)}


def tf_idf(sets: dict[str, Rows]) -> dict[str, Any]:
    vectoriser = TfidfVectorizer(sublinear_tf=True).fit([row["text"] for row in sets["real"]])
    return {name: vectoriser.transform([r["text"] for r in rows]) for name, rows in sets.items()}


def main() -> None:
    job = Job()
    seed = job["seed"]
    sets = {name: rows for name in ("real", "generated", "test") if (rows := job.read(name))}
    result: dict[str, Any] = {"encoders": {}}
    for encoder in [*job["encoders"], None]:
        name = encoder["name"].split("/")[-1] if encoder else "none (TF-IDF)"
        tables = to_tables(embed(job, encoder, sets) if encoder else tf_idf(sets), sets, seed)
        real, generated, test = tables["real"], tables.get("generated"), tables["test"]
        classifiers = fit_classifiers(real, generated, seed)
        result["encoders"][name] = row = score_all(classifiers, test)
        if "shapley" not in result:
            result["shapley"] = shapley(classifiers[LOGISTIC], real, test, job["textFeatures"])
            smoted = generated and smote(real, generated.labels, seed)
            result["augmentations"] = {
                "None": score_all(fit_classifiers(real, None, seed), test),
                "SMOTE": score_all(fit_classifiers(real, smoted, seed), test),
                "Generated": dict(row),
            }
        if encoder and encoder["name"] in job["tuned"]:
            row["Tuned alone"] = score(test.labels, tune_alone(job, encoder, sets).numpy())
        print(f"grid: {name} {row}")
    job.finish(result)


if __name__ == "__main__":
    main()
