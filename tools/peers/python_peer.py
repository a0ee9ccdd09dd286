"""Runs scikit-learn and pandas on CSV files whose last column is the target.

python_peer.py alphas CRITERION FILE...    prints each file's pruning path as a line of JSON
python_peer.py CRITERION|read RUNS FILE    prints the milliseconds of each run
"""
import json
import sys
import time

import pandas
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def learner(criterion):
    kind = DecisionTreeRegressor if criterion == "squared_error" else DecisionTreeClassifier
    return kind(criterion=criterion, random_state=0)


def load(path):
    """Words become integer codes. Trees work in float32, so converting is left out of the timing."""
    table = pandas.read_csv(path)
    for name in table.select_dtypes(exclude="number"):
        table[name] = pandas.factorize(table[name])[0]
    return table.iloc[:, :-1].to_numpy("float32"), table.iloc[:, -1].to_numpy()


def print_path(criterion, path):
    pruning = learner(criterion).cost_complexity_pruning_path(*load(path))
    print(json.dumps({"alphas": list(pruning.ccp_alphas), "costs": list(pruning.impurities)}))


def print_times(work, runs):
    for _ in range(runs):
        start = time.perf_counter()
        work()
        print((time.perf_counter() - start) * 1000)


def main(task, argument, *paths):
    if task == "alphas":
        for path in paths:
            print_path(argument, path)
    elif task == "read":
        print_times(lambda: pandas.read_csv(paths[0]), int(argument))
    else:
        rows, targets = load(paths[0])
        print_times(lambda: learner(task).fit(rows, targets), int(argument))


if __name__ == "__main__":
    main(*sys.argv[1:])
