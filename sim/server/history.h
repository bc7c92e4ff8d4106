/*
 * What was written before now. A run covers milliseconds, but what a reader meets on a page was
 * written over the last minutes or hours. So old row versions are not kept: they are drawn at
 * random, as if each table had always been written at the rate at which this run writes it.
 */
#pragma once

#include "server/worker.h"

void history_init(Server *server);

/* The worker updates or deletes its current row, under that XID. */
void history_add_write(const Worker *worker, int64_t xid);

/* Draws how many versions of the rows that it reads were written within that many XIDs. */
int64_t history_recent_versions(const Worker *worker, int64_t xids);

/* How many dead versions lie in its way on average, since nobody may prune them yet. */
int64_t history_dead_versions(const Worker *worker);

/* The most of those that a scan has met since this was last called. */
int64_t history_take_most_dead(const Server *server);

/* Draws how many XIDs ago the current row's page was last changed. */
int64_t history_page_age(const Worker *worker);

/* Draws how deep in savepoints the writer of one of the table's rows was. */
int64_t history_writer_depth(const Worker *worker);
