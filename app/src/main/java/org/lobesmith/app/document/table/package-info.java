/** The material table's edits, as functions from project to project, and the reports on it. */
@NullMarked
package org.lobesmith.app.document.table;

import org.jspecify.annotations.NullMarked;
