*** Settings ***
Documentation    Pages that others wrote: the tasks of MiniWoB++ (Liu, Guu, Pasupat, Shi and Liang, 2018), maintained by
...              the Farama Foundation under the MIT licence and served from the installed ``miniwob`` package.
...
...              Each test is named after a task, solves it from the instruction on the page, and passes only with the
...              task's full reward. It runs once for each of ``-v SEEDS:2`` seeds, odd ones with the default delivery
...              and even ones with the atomic one. ``--test "Click Menu (seed 7)"`` cannot select a seed, as the
...              copies are made during the run: use ``--test "Click Menu" -v FIRST_SEED:7 -v SEEDS:1``.
