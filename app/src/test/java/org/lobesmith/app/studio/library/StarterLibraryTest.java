package org.lobesmith.app.studio.library;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.TableUsage;
import org.lobesmith.app.studio.file.Opened;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.samples.Sample;

class StarterLibraryTest {
    @Test
    void holdsAtLeast48DistinctMaterialsOfAllKindsThatFitThe18Bits() {
        Project library = Opened.sample(Sample.STARTER_LIBRARY).project();
        TableUsage usage = TableUsage.of(library);

        assertThat(usage.slots()).isGreaterThanOrEqualTo(48);
        assertThat(usage.duplicates()).isEmpty();
        assertThat(usage.overflow()).isEmpty();
        assertThat(usage.unusedLobes()).isEmpty();
        assertThat(usage.unusedMaterials()).isEmpty();
        assertThat(library.materials())
                .map(material -> material.surface().kind())
                .contains(Kind.values());
    }
}
